package command

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server"
)

// A conversation is the options of `trace ask`, and then its state.
type conversation struct {
	repo, provider, model, id string
	budget                    int
	chat, asJSON              bool
	session                   *server.Session
}

func askCommand(a *app) *cobra.Command {
	var c conversation
	cmd := &cobra.Command{
		Use:     "ask [QUESTION]",
		Short:   "Have your language model answer a question from the code",
		Example: `  trace ask "where is the CSRF token checked?"`,
		RunE: func(cmd *cobra.Command, words []string) error {
			if len(words) == 0 && !c.chat {
				return errors.New("give a question, or --chat")
			}
			err := c.open(a)
			if err == nil && len(words) > 0 {
				err = c.put(cmd, strings.Join(words, " "))
			}
			for lines := bufio.NewScanner(cmd.InOrStdin()); err == nil && c.chat; {
				if cmd.PrintErr("> "); !lines.Scan() {
					return lines.Err()
				} else if strings.TrimSpace(lines.Text()) != "" {
					err = c.put(cmd, lines.Text())
				}
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&c.chat, "chat", false, "read further questions, one a line")
	cmd.Flags().StringVar(&c.id, "session", "", "continue an earlier conversation")
	cmd.Flags().StringVar(&c.repo, "repo", "", "the project, if not this one")
	cmd.Flags().StringVar(&c.provider, "provider", "", "in place of ai.provider")
	cmd.Flags().StringVar(&c.model, "model", "", "in place of ai.inference_model")
	cmd.Flags().IntVar(&c.budget, "budget", 2000, "tokens of code that go with each question")
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print each answer as JSON")
	return cmd
}

func (c *conversation) open(a *app) error {
	opts, err := a.options(c.repo)
	if err != nil {
		return err
	}
	ai := &opts.Settings.AI
	if c.provider != "" && c.provider != ai.Provider { // The key of one provider must not reach another.
		ai.Provider, ai.APIKey, ai.BaseURL, ai.InferenceModel, ai.Features.Embedding = c.provider, "", "", "", false
	}
	ai.Enabled, ai.InferenceModel = ai.Enabled || c.provider != "", cmp.Or(c.model, ai.InferenceModel)
	opts.Settings.Watch.Enabled = false
	c.session, err = a.server.Session(opts)
	return err
}

func (c *conversation) put(cmd *cobra.Command, question string) error {
	ctx, done := showProgress(cmd)
	result := c.session.Call(ctx, "ask_agent", map[string]any{"query": question, "session_id": c.id, "context_tokens": float64(c.budget), "output_format": "json"})
	if done(); result.IsError {
		return errors.New(result.Text)
	}
	var reply struct {
		Answer, Clarification string
		ID                    string   `json:"session_id"`
		Warnings              []string `json:"_warnings"`
	}
	err := json.Unmarshal([]byte(result.Text), &reply)
	if c.id = reply.ID; err != nil || c.asJSON {
		fmt.Fprintln(cmd.OutOrStdout(), result.Text)
		return err
	}
	fmt.Fprintln(cmd.OutOrStdout(), cmp.Or(reply.Clarification, reply.Answer))
	for _, warning := range reply.Warnings {
		cmd.PrintErrln("trace:", warning)
	}
	if !c.chat {
		cmd.PrintErrf("To go on: trace ask --session %s ...\n", c.id)
	}
	return nil
}
