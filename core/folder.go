package core

import "fmt"

// FolderID returns a name for a folder that stays when it is renamed or moved on its disk, and that neither a copy
// nor a later folder at its path has. It is empty where the file system does not say when a folder was made.
func FolderID(path string) string {
	// The number alone would not do: that of a deleted folder goes to the next one.
	number, born := birth(path)
	if born <= 0 {
		return ""
	}
	return fmt.Sprintf("folder:%d@%d", number, born)
}
