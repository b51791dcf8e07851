"""Writes conversations with Hermes Agent's own storage layer, and holds the database open.

It prints a line when it has done a step, and takes the next when it reads one.
"""

import sys

from hermes_state import SessionDB


def pause() -> None:
    print("ready", flush=True)
    sys.stdin.readline()


db = SessionDB()
db.create_session("a", "cli", model="big", cwd="/p/sub")
db.update_session_cwd("a", "/p/sub", git_branch="main", git_repo_root="/p")
image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
db.append_message("a", "user", [{"type": "text", "text": "look at this café"}, image])
call = {"id": "c7", "function": {"name": "read_file", "arguments": '{"path":"x.py"}'}}
db.append_message("a", "assistant", None, tool_calls=[call])
db.append_message("a", "tool", "12345", tool_call_id="c7", tool_name="read_file")
db.update_token_counts("a", input_tokens=10, output_tokens=20, cache_read_tokens=30)
db.end_session("a", "compression")

db.create_session("b", "cli", parent_session_id="a")
db.append_message("b", "user", "dropped by compaction", timestamp=100.5)
db.append_message("b", "assistant", "kept by compaction", timestamp=101.5)
db.archive_and_compact("b", [
    {"role": "user", "content": "[CONTEXT SUMMARY]: earlier turns"},
    {"role": "assistant", "content": "kept by compaction", "timestamp": 101.5},
])
db.rewind_to_message("b", db.append_message("b", "user", "undone"))

db.create_session("chat", "telegram")
db.append_message("chat", "user", "no folder")
pause()

db.append_message("b", "assistant", "written later")
pause()
db.close()
