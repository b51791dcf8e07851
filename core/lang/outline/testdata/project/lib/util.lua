return { trim = function() end }
