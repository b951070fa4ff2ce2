[(block) (for_statement) (function_declaration) (function_definition)] @local.scope

(parameters name: (identifier) @local.definition.parameter)
(function_declaration "local" name: (identifier) @local.definition)
(variable_declaration (variable_list name: (identifier) @local.definition)) @local.statement
(variable_declaration (assignment_statement (variable_list name: (identifier) @local.definition))) @local.statement
(for_generic_clause (variable_list name: (identifier) @local.definition)) @local.statement
(for_numeric_clause name: (identifier) @local.definition) @local.statement

(method_index_expression method: (identifier) @local.member)
(identifier) @local.reference
