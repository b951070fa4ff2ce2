([(method) (singleton_method) (class) (module) (singleton_class)] @local.scope
  (#set! local.scope-inherits false))
(lambda) @local.scope
(call block: (_) @local.scope)

(method_parameters (identifier) @local.definition.parameter)
(block_parameters (identifier) @local.definition.parameter)
(lambda_parameters (identifier) @local.definition.parameter)
(destructured_parameter (identifier) @local.definition.parameter)
(block_parameter name: (identifier) @local.definition.parameter)
(hash_splat_parameter name: (identifier) @local.definition.parameter)
(keyword_parameter name: (identifier) @local.definition.parameter)
(optional_parameter name: (identifier) @local.definition.parameter)
(splat_parameter name: (identifier) @local.definition.parameter)

(assignment left: (identifier) @local.assignment)
(operator_assignment left: (identifier) @local.assignment)
(left_assignment_list (identifier) @local.assignment)
(destructured_left_assignment (identifier) @local.assignment)
(rest_assignment (identifier) @local.assignment)
(exception_variable (identifier) @local.assignment)
(for pattern: (identifier) @local.assignment)
(in_clause pattern: (identifier) @local.assignment)
(array_pattern (identifier) @local.assignment)
(as_pattern name: (identifier) @local.assignment)
(keyword_pattern value: (identifier) @local.assignment)

(call method: (identifier) @local.member)
(identifier) @local.reference
