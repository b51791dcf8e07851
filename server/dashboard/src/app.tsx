import { Bug, Compass, FolderX, Unplug } from "lucide";
import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Icon } from "./components/icon";
import { Page } from "./components/layout";
import { Progress } from "./components/progress";
import { Search } from "./components/search";
import { Empty, Skeleton } from "./components/states";
import { ThemeButton } from "./components/theme";
import { messageOf } from "./lib/api";
import { sentence } from "./lib/format";
import { connection, problem, state, useLive, useProject } from "./lib/live";
import { go, href, route, useParams } from "./lib/router";
import { useStore } from "./lib/store";
import { toast } from "./lib/toast";
import { type View, viewsOf } from "./views";
import { Unlisted } from "./views/projects";
import { SignIn } from "./views/sign-in";

export function App(): VNode {
  const [status, live, shown] = [useStore(connection), useStore(state), useStore(toast)];
  if (status === "refused") return <SignIn />;
  return (
    <>
      {status === "lost" && <Lost />}
      {live ? <Shell /> : <Skeleton />}
      <div class="toasts" role="status">
        {shown && <p class={shown.failed ? "toast failed" : "toast"}>{sentence(shown.text)}</p>}
      </div>
    </>
  );
}

function Lost(): VNode {
  return (
    <div class="lost" role="alert">
      <Icon of={Unplug} />
      {sentence(useStore(problem)) || (
        <span>
          The daemon is not answering. Reconnecting… If it was stopped, <code>trace ui</code> starts it.
        </span>
      )}
    </div>
  );
}

function Shell(): VNode {
  const [live, project, { view: name }] = [useLive(), useProject(), useStore(route)];
  const views = viewsOf(live);
  useLayoutEffect(() => document.querySelector("main")?.scrollTo(0, 0), [name]);
  return (
    <div class="shell">
      <button type="button" class="skip button" onClick={() => document.querySelector("main")?.focus()}>
        Skip to the content
      </button>
      <aside class="sidebar" aria-label="Dashboard">
        <a class="brand" href={href("projects")}>
          trace
        </a>
        <ProjectSwitch />
        <nav aria-label="Views">
          {views.map((view) => (
            <a key={view.name} class={view.opensGroup ? "apart" : ""} href={href(view.name)} aria-current={view.name === name && "page"}>
              <Icon of={view.icon} />
              {sentence(view.name)}
            </a>
          ))}
        </nav>
        <footer class="muted">
          <span class="clip" title={live.version}>
            {live.remote ? "Read-only" : live.version}
          </span>
          <a href="licenses.txt">Licences</a>
        </footer>
      </aside>
      <header class="topbar">
        {project && !project.missing && <Search key={project.root} />}
        <div class="actions">
          <Progress of={live.active[project?.root ?? ""]} />
          <ThemeButton />
        </div>
      </header>
      <main tabIndex={-1}>
        <Content key={`${project?.root} ${name}`} view={views.find((view) => view.name === name)} />
      </main>
    </div>
  );
}

function ProjectSwitch(): VNode | null {
  const [{ projects }, project] = [useLive(), useProject()];
  if (projects.length === 0) return null;
  const isShared = (name: string): boolean => projects.filter((p) => p.name === name).length > 1;
  return (
    <select
      aria-label="Project"
      value={project?.root ?? ""}
      onChange={(e) => go(href(route.get().view, { project: e.currentTarget.value }))}
    >
      {!project && <option value="">Choose a project</option>}
      {projects.map((p) => (
        <option key={p.root} value={p.root}>
          {isShared(p.name) ? p.root : p.name}
        </option>
      ))}
    </select>
  );
}

function Content({ view }: { view?: View }): VNode {
  const [project, asked] = [useProject(), useParams().project];
  const [fault, retry] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => route.subscribe(retry), []);
  if (fault) {
    return (
      <Empty icon={Bug} title="This view could not be drawn">
        {messageOf(fault)}
      </Empty>
    );
  }
  if (!view) {
    return (
      <Page title="Not found">
        <Empty icon={Compass} title="This server has no such view">
          <a href={href("projects")}>Go to the projects</a>
        </Empty>
      </Page>
    );
  }
  if (view.name !== "projects" && (!project || project.missing)) {
    return (
      <Page title={sentence(view.name)}>
        {!project && asked ? (
          <Unlisted folder={asked} />
        ) : (
          <Empty icon={FolderX} title={project ? "This project’s folder is gone" : "No project is chosen"}>
            <a href={href("projects", { project: undefined })}>Choose or add one</a>
          </Empty>
        )}
      </Page>
    );
  }
  return <view.component />;
}
