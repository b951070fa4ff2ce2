(function_definition name: (word) @name) @definition.function
; `A=1 command` sets a variable for that command alone.
(command (variable_assignment name: (variable_name) @ignore))
(variable_assignment name: (variable_name) @name) @definition.variable @assignment

(command_name (word) @name) @reference.call
