import { FolderGit2, FolderPlus, GitBranch, Plus, RefreshCw, Trash2 } from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Dialog } from "../components/dialog";
import { Icon } from "../components/icon";
import { Badge, Card, Page } from "../components/layout";
import { Path } from "../components/places";
import { Progress } from "../components/progress";
import { Empty } from "../components/states";
import { callTool, request } from "../lib/api";
import { ago, count, duration } from "../lib/format";
import { type Project, poll, state, useLive, useProject } from "../lib/live";
import { useAction } from "../lib/load";
import { go, href, hrefWith, useParams } from "../lib/router";
import { notify } from "../lib/toast";
import { Overview } from "./overview";

export function Projects(): VNode {
  const [{ projects, remote }, project, asked] = [useLive(), useProject(), useParams().project];
  const [adding, setAdding] = useState(false);
  const add = !remote && (
    <Button icon={Plus} tone="primary" onClick={() => setAdding(true)}>
      Add project
    </Button>
  );
  const mains = projects.filter((p) => !p.worktreeOf);
  return (
    <Page title="Projects" about="The repositories that trace keeps a graph of." actions={add}>
      {projects.length === 0 ? (
        <Empty icon={FolderPlus} title="No projects yet">
          Add a repository here, or run <code>trace add</code> in its folder.
        </Empty>
      ) : (
        <ul class="projects" aria-label="Projects">
          {mains
            .flatMap((main) => [main, ...projects.filter((p) => p.worktreeOf === main.root)])
            .map((p) => (
              <ProjectTile key={p.root} project={p} chosen={p === project} />
            ))}
        </ul>
      )}
      {project && <Details key={project.root} project={project} />}
      {!project && asked && projects.length > 0 && <Unlisted folder={asked} />}
      {adding && <AddDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}

function ProjectTile({ project, chosen }: { project: Project; chosen: boolean }): VNode {
  const { active, remote } = useLive();
  const activity = active[project.root];
  const stored = project.lastIndexed ? `Indexed ${ago(project.lastIndexed)}` : "Indexed when opened";
  return (
    <li>
      <a href={href("projects", { project: project.root })} aria-current={chosen}>
        <span class="row">
          <Icon of={project.worktreeOf ? GitBranch : FolderGit2} />
          <b class="clip grow">{project.name}</b>
          {project.worktreeOf && <Badge>Worktree</Badge>}
          {project.missing ? <Badge tone="bad">Missing</Badge> : activity?.changed && <Badge tone="good">Live</Badge>}
        </span>
        <Path path={project.root} />
        {activity?.phase ? <Progress of={activity} /> : !remote && <small>{activity?.changed ? "In memory" : stored}</small>}
      </a>
    </li>
  );
}

function Details({ project }: { project: Project }): VNode {
  const { remote } = useLive();
  const [busy, run] = useAction();
  const [removing, setRemoving] = useState(false);
  const reindex = async (): Promise<string> => {
    const done = await callTool<{ files: number; duration_ms: number }>("reindex", { force: true });
    return `Indexed ${count(done.files, "file")} anew in ${duration(done.duration_ms)}.`;
  };
  return (
    <>
      <header class="section-head">
        <h2>{project.name}</h2>
        <div class="actions">
          {!remote && !project.missing && (
            <Button icon={RefreshCw} busy={busy} onClick={() => run(reindex)}>
              Reindex
            </Button>
          )}
          {!remote && !project.worktreeOf && (
            <Button icon={Trash2} onClick={() => setRemoving(true)}>
              Remove
            </Button>
          )}
        </div>
      </header>
      {project.missing ? (
        <Card title="The folder is gone">Nothing is at {project.root} any more. Its decisions are kept.</Card>
      ) : (
        <Overview project={project} />
      )}
      {removing && <RemoveDialog project={project} onClose={() => setRemoving(false)} />}
    </>
  );
}

/** Shows a change to the list before the server is asked for it again. */
function list(change: (projects: Project[]) => Project[], link: string): void {
  const live = state.get();
  if (live) state.set({ ...live, projects: change(live.projects) });
  go(link);
  poll();
}

/** Registers a folder, and opens it at the view of the URL. */
async function addProject(folder: string): Promise<string> {
  const added = await request<Project>("POST", "projects", { query: { project: folder } });
  list((projects) => [...projects.filter((p) => p.root !== added.root), added], hrefWith({ project: added.root }));
  return `Added ${added.name}.`;
}

/** Stands in for a view of a folder that a link names and that is no project, such as a subproject. */
export function Unlisted({ folder }: { folder: string }): VNode {
  const { remote } = useLive();
  const [busy, run] = useAction();
  return (
    <Empty icon={FolderPlus} title="That folder is not a project here">
      {folder}{" "}
      {!remote && (
        <Button icon={Plus} tone="small" busy={busy} onClick={() => run(() => addProject(folder))}>
          Add it
        </Button>
      )}
    </Empty>
  );
}

function AddDialog({ onClose }: { onClose: () => void }): VNode {
  const add = async (form: FormData): Promise<void> => notify(await addProject(String(form.get("folder")).trim()));
  return (
    <Dialog title="Add a project" action="Add and index" onSubmit={add} onClose={onClose}>
      <label>
        Folder
        <input name="folder" type="text" required placeholder="~/code/shop" autocomplete="off" spellcheck={false} />
      </label>
      <p class="muted">Nothing is written in the repository.</p>
    </Dialog>
  );
}

function RemoveDialog({ project, onClose }: { project: Project; onClose: () => void }): VNode {
  const remove = async (): Promise<void> => {
    await request("DELETE", "projects", { query: { project: project.root } });
    list(
      (projects) => projects.filter((p) => p.root !== project.root && p.worktreeOf !== project.root),
      href("projects", { project: undefined }),
    );
    notify(`Removed ${project.name}.`);
  };
  return (
    <Dialog title={`Remove ${project.name}?`} action="Remove project" danger onSubmit={remove} onClose={onClose}>
      <p class="muted">Its index and its trust are forgotten. Its files and its decisions stay.</p>
    </Dialog>
  );
}
