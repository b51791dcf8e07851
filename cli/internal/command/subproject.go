package command

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

func subprojectCommand(a *app) *cobra.Command {
	cmd := group("subproject", "List, add and ask about the services of a project",
		subprojectAdd(a), subprojectRemove(a), subprojectList(a), subprojectSync(a), subprojectImpact(a))
	project := cmd.PersistentFlags().String("project", "", "the `folder` of the project, if not the current one")
	cmd.PersistentPreRunE = func(*cobra.Command, []string) (err error) {
		if *project != "" {
			a.own, err = a.session(absolute(*project))
		}
		return err
	}
	return cmd
}

func subprojectAdd(a *app) *cobra.Command {
	var repo, name string
	var contracts []string
	cmd := a.question("subproject_add_repo", &cobra.Command{
		Use: "add --repo PATH [--contract FILE...]", Short: "Count a folder, in the project or outside it, as a service",
		Example: "  trace subproject add --repo ../billing --contract api/spec.yaml",
	}, func(more []string, args arguments) {
		paths := []any{}
		for _, file := range append(contracts, more...) {
			if _, err := os.Stat(filepath.Join(repo, file)); err != nil {
				file = ifPresent(file)
			}
			paths = append(paths, file)
		}
		args["repo_path"], args["name"], args["contract_paths"] = absolute(repo), name, paths
	}).Command
	cmd.Flags().StringVar(&repo, "repo", "", "its `folder`")
	cmd.Flags().StringVar(&name, "name", "", "its name, if not that of the folder")
	cmd.Flags().StringSliceVar(&contracts, "contract", nil, "contract `files` in it whose names do not say that they are")
	_ = cmd.MarkFlagRequired("repo") // The flag exists.
	return cmd
}

func subprojectRemove(a *app) *cobra.Command {
	return a.question("subproject_remove_repo", &cobra.Command{
		Use: "remove NAME|PATH", Short: "Forget a subproject that was added, or hide one that was found", Args: cobra.ExactArgs(1),
	}, func(words []string, args arguments) {
		if args["name"] = words[0]; filepath.Base(words[0]) != words[0] || words[0] == "." {
			args["name"] = absolute(words[0])
		}
	}).Command
}

func subprojectList(a *app) *cobra.Command {
	q := a.question("get_service_map", &cobra.Command{Use: "list", Short: "List the services and their links", Args: cobra.NoArgs}, func([]string, arguments) {})
	q.toggle("endpoints", "include_endpoints", "also each endpoint with its clients")
	return q.Command
}

func subprojectSync(a *app) *cobra.Command {
	return a.question("subproject_sync", &cobra.Command{
		Use: "sync", Short: "Bring every subproject up to date, and name the broken contracts", Args: cobra.NoArgs,
	}, func([]string, arguments) {}).Command
}

func subprojectImpact(a *app) *cobra.Command {
	var endpoint, method, service string
	cmd := a.question("get_subproject_impact", &cobra.Command{
		Use: "impact", Short: "List the client calls of an endpoint", Args: cobra.NoArgs,
		Example: "  trace subproject impact --endpoint /api/users --method GET\n  trace subproject impact --endpoint CartService/GetCart",
	}, func(_ []string, args arguments) {
		args["endpoint"], args["method"], args["service"] = endpoint, method, service
	}).Command
	cmd.Flags().StringVar(&endpoint, "endpoint", "", "a `path`, a procedure or a GraphQL field, or a part of one")
	cmd.Flags().StringVar(&method, "method", "", "only this HTTP method")
	cmd.Flags().StringVar(&service, "service", "", "only the endpoints of this service")
	return cmd
}
