[(block) (catch_expression) (else_clause) (for_expression) (for_statement) (function_declaration) (if_expression)
 (if_statement) (switch_case) (while_expression) (while_statement)] @local.scope

(parameter name: (identifier) @local.definition.parameter)
(payload (identifier) @local.definition)
(block (variable_declaration ["const" "var"] . (identifier) @local.definition))

(identifier) @local.reference
