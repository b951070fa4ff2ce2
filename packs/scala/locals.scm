[(block) (case_clause) (colon_argument) (extension_definition) (for_expression) (function_declaration)
 (function_definition) (given_definition) (indented_block) (lambda_expression)] @local.scope

(parameter name: (identifier) @local.definition.parameter)
(binding name: (identifier) @local.definition.parameter)
(lambda_expression parameters: (identifier) @local.definition.parameter)
(colon_argument lambda_start: (identifier) @local.definition.parameter)

(block (val_definition pattern: (identifier) @local.definition))
(block (var_definition pattern: (identifier) @local.definition))
(indented_block (val_definition pattern: (identifier) @local.definition))
(indented_block (var_definition pattern: (identifier) @local.definition))
(case_clause (val_definition pattern: (identifier) @local.definition))
(case_clause (var_definition pattern: (identifier) @local.definition))
(val_definition pattern: [(case_class_pattern) (tuple_pattern)] @local.pattern)
(case_clause pattern: (_) @local.pattern)
(enumerator . (_) @local.pattern . ["<-" "="]) @local.statement

; In a pattern, these name something that exists.
((identifier) @local.value (#match? @local.value "^[A-Z`]"))
[(stable_identifier) (stable_type_identifier)] @local.value

(field_expression field: (identifier) @local.member)
(infix_expression operator: (identifier) @local.member)
(identifier) @local.reference
