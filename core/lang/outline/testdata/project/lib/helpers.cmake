function(add_tool name)
  set(LOCAL 1)
endfunction()
