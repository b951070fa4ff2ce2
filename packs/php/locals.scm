([(function_definition) (method_declaration) (class_declaration)] @local.scope
  (#set! local.scope-inherits false))
; A closure's `use` list leads to the variables around it.
[(anonymous_function) (arrow_function)] @local.scope

(simple_parameter name: (variable_name) @local.definition.parameter)
(variadic_parameter name: (variable_name) @local.definition.parameter)
(property_promotion_parameter name: (variable_name) @local.definition.parameter)
(static_variable_declaration name: (variable_name) @local.definition)
(global_declaration (variable_name) @local.definition)

(assignment_expression left: (variable_name) @local.assignment)
(augmented_assignment_expression left: (variable_name) @local.assignment)
(reference_assignment_expression left: (variable_name) @local.assignment)
(catch_clause name: (variable_name) @local.assignment)
(list_literal (variable_name) @local.assignment)
(foreach_statement "as" . [(variable_name) @local.assignment (by_ref (variable_name) @local.assignment)])
(pair (variable_name) @local.assignment)
(pair (by_ref (variable_name) @local.assignment))

(property_element name: (variable_name) @local.member)
(scoped_property_access_expression name: (variable_name) @local.member)
(variable_name) @local.reference
