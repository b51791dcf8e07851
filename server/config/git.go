package config

// Git is the section "git".
type Git struct {
	DefaultBase string `json:"defaultBaseBranch" doc:"What a branch is compared with where no base is named. Unset, it is origin/HEAD, main or master."`
}
