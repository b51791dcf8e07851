package tools

import "github.com/trace/trace/server/internal/tool"

// prompts lists the tasks that a person can pick in a client.
func prompts() []tool.Prompt {
	type (
		params = []tool.Param
		steps  = []tool.Step
		args   = tool.Args
	)
	required := func(name, description string) tool.Param {
		return tool.Param{Name: name, Description: description, Required: true}
	}
	branches := params{required("branch", "the branch with the change"), {Name: "base", Description: "the branch that it goes into", Absent: "the default branch"}}
	changed := tool.Step{Tool: "compare_branches", Args: args{"branch": "{branch}", "base": "{base}", "include_blast_radius": true}}
	repo, symbol := tool.Param{Name: "repo_path", Description: "the project, if not this one"}, "such as Model.save"
	projectMap := tool.Step{Tool: "get_project_map"}
	return []tool.Prompt{{
		Name: "review", Description: "Review a branch, starting from the symbols that it changes.", Params: branches,
		Task: "Review the change that {branch} makes to {base}. Read each changed symbol with get_symbol, and check that its callers still fit. " +
			"Report faults first, each with path:line, then missing tests.",
		Steps: steps{changed},
	}, {
		Name: "pre-merge", Description: "Check whether a branch is ready to merge.", Params: branches,
		Task:  "Decide whether {branch} can be merged into {base}. List what it breaks, run the tests that reach it, and end with yes or no and the reasons.",
		Steps: steps{changed, {Tool: "check_quality_gates", Args: args{"scope": "changed", "since": "{base}"}}},
	}, {
		Name: "onboard", Description: "Get a tour of the project.",
		Task:  "Give a newcomer a tour of this project: what it does, where it starts, its main parts, and five files to read first. Check what you say with get_outline.",
		Steps: steps{projectMap, {Tool: "get_wake_up", Args: args{"scope": "project"}}},
	}, {
		Name: "architecture", Description: "Assess the structure of the project.",
		Task:  "Assess this project's architecture: its parts, which way they depend on each other, and the three problems that matter most, each with evidence and a fix.",
		Steps: steps{projectMap, {Tool: "get_circular_imports"}, {Tool: "get_coupling"}, {Tool: "get_risk_hotspots"}},
	}, {
		Name: "debug", Description: "Find the cause of a fault.",
		Params: params{required("description", "what goes wrong"), {Name: "endpoint", Description: "the URL at which it does"}},
		Task:   "Find the cause of this fault: {description}\nFollow the calls with get_call_graph, and confirm the cause before you propose a fix.",
		Steps:  steps{{Tool: "get_task_context", Args: args{"task": "{description}"}}, {Tool: "get_request_flow", Args: args{"url": "{endpoint}"}, If: "endpoint"}},
	}, {
		Name: "state", Description: "Work on a long task whose state outlasts the conversation.",
		Params: params{
			required("goal", "what the task is to reach"),
			{Name: "task_id", Description: "the task to go on with", Absent: "a short one of your choice"},
			{Name: "steps", Description: "the plan, with commas between its steps", Absent: "yours to make"},
		},
		Task: "Goal: {goal}\nTask id: {task_id}\nPlan: {steps}\nUnless its state is below, create it with trace_state_init. After each step, record progress and dead ends with " +
			"trace_state_patch. Call trace_state_checkpoint before a risky change, and trace_state_get whenever you have lost the thread. batch runs those that are not listed.",
		Steps: steps{{Tool: "trace_state_get", Args: args{"task_id": "{task_id}"}, If: "task_id"}},
	}, {
		Name: "trelix-search", Description: "Find the code that is about something.", Params: params{required("query", "a name or a question"), repo},
		Task:  "Find the code for: {query}\nRead the likeliest hits with get_symbol, and answer with path:line.",
		Steps: steps{{Tool: "search", Args: args{"query": "{query}"}}},
	}, {
		Name: "trelix-explain", Description: "Explain a symbol.", Params: params{required("qualified_name", symbol), repo},
		Task:  "Explain {qualified_name}: what it is for, how it works, and who relies on it.",
		Steps: steps{{Tool: "get_symbol", Args: args{"symbol_id": "{qualified_name}"}}, {Tool: "get_call_graph", Args: args{"symbol_id": "{qualified_name}", "depth": 1.0}}},
	}, {
		Name: "trelix-blast-radius", Description: "Find what a change of a symbol may break.", Params: params{required("symbol_name", symbol), repo},
		Task:  "Say what may break if {symbol_name} changes, the riskiest first, and which tests to run.",
		Steps: steps{{Tool: "get_change_impact", Args: args{"symbol_id": "{symbol_name}"}}},
	}}
}
