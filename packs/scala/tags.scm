(class_definition name: (_) @name) @definition.class
(trait_definition name: (_) @name) @definition.trait
(object_definition name: (_) @name) @definition.object
(package_object name: (_) @name) @definition.object
(enum_definition name: (_) @name) @definition.enum
(simple_enum_case name: (_) @name) @definition.enum_member
(full_enum_case name: (_) @name) @definition.enum_member
(type_definition name: (_) @name) @definition.alias
(function_definition name: (_) @name) @definition.function
(function_declaration name: (_) @name) @definition.function
(given_definition name: (_) @name) @definition.constant
(class_parameter name: (_) @name) @definition.field
(val_declaration name: (_) @name) @definition.property
(var_declaration name: (_) @name) @definition.property
(template_body (val_definition pattern: (identifier) @name) @definition.property)
(template_body (var_definition pattern: (identifier) @name) @definition.property)
(compilation_unit (val_definition pattern: (identifier) @name) @definition.constant)
(compilation_unit (var_definition pattern: (identifier) @name) @definition.variable)

(package_identifier (identifier) @ignore)
(arguments (assignment_expression left: (identifier) @ignore))
(type_parameters name: (identifier) @ignore)

(extends_clause
  type: [(type_identifier) @name
         (stable_type_identifier (type_identifier) @name)
         (generic_type type: (type_identifier) @name)]) @reference.implementation

(call_expression
  function: [(identifier) @name
             (field_expression field: (_) @name)
             (generic_function function: [(identifier) @name (field_expression field: (_) @name)])]) @reference.call

(infix_expression operator: (identifier) @name) @reference.call
(instance_expression [(type_identifier) @name (generic_type type: (type_identifier) @name)]) @reference.call
(assignment_expression left: (identifier) @name) @reference.write
(type_identifier) @name @reference.type
