(for_expr) @local.scope
(for_intro (identifier) @local.definition) @local.statement
(variable_expr (identifier) @local.reference)
