import type { VNode } from "preact";
import { Command } from "../components/controls";
import { useTitle } from "../components/layout";
import { linkProblem, token } from "../lib/api";
import { sentence } from "../lib/format";
import { useStore } from "../lib/store";

export function SignIn(): VNode {
  const [given, ofLink] = [useStore(token), useStore(linkProblem)];
  const problem = given ? "the server does not take that token" : ofLink;
  useTitle("Sign in");
  return (
    <main class="sign-in">
      <form
        class="card"
        onSubmit={(event) => {
          event.preventDefault();
          token.set(String(new FormData(event.currentTarget).get("token")).trim());
        }}
      >
        <span class="brand">trace</span>
        <h1>Sign in</h1>
        <p class="muted">On this machine, one command opens the dashboard signed in.</p>
        <Command text="trace ui" />
        <label>
          Or paste the token
          <input name="token" type="password" required pattern="[ -~]+" autocomplete="off" />
        </label>
        <p class="muted">
          <code>trace token</code> prints it, and for a team’s server <code>trace token --remote</code>.
        </p>
        {problem && (
          <p class="notice bad" role="alert">
            {sentence(problem)}
          </p>
        )}
        <button type="submit" class="button primary">
          Sign in
        </button>
      </form>
    </main>
  );
}
