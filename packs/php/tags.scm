(namespace_definition name: (namespace_name) @name body: (_)) @definition.module
(class_declaration name: (name) @name) @definition.class
(interface_declaration name: (name) @name) @definition.interface
(trait_declaration name: (name) @name) @definition.trait
(enum_declaration name: (name) @name) @definition.enum
(enum_case name: (name) @name) @definition.enum_member
(function_definition name: (name) @name) @definition.function
(method_declaration (visibility_modifier "private") @private name: (name) @name) @definition.method
(method_declaration name: (name) @name) @definition.method
(const_declaration (const_element . (name) @name)) @definition.constant
(property_declaration (visibility_modifier "private") @private (property_element name: (variable_name (name) @name))) @definition.field
(property_declaration (property_element name: (variable_name (name) @name))) @definition.field
(property_promotion_parameter name: (variable_name (name) @name)) @definition.field @assignment

(base_clause [(name) @name (qualified_name (name) @name .)]) @reference.implementation
(class_interface_clause [(name) @name (qualified_name (name) @name .)]) @reference.implementation
(use_declaration [(name) @name (qualified_name (name) @name .)]) @reference.implementation

(object_creation_expression [(name) @name (qualified_name (name) @name .)]) @reference.call
(function_call_expression function: [(name) @name (qualified_name (name) @name .)]) @reference.call
(member_call_expression name: (name) @name) @reference.call
(nullsafe_member_call_expression name: (name) @name) @reference.call
(scoped_call_expression name: (name) @name) @reference.call

(named_type [(name) @name (qualified_name (name) @name .)]) @reference.type
(attribute . [(name) @name (qualified_name (name) @name .)]) @reference.type
(scoped_call_expression scope: [(name) @name (qualified_name (name) @name .)]) @reference.type
(scoped_property_access_expression scope: [(name) @name (qualified_name (name) @name .)]) @reference.type
(class_constant_access_expression . [(name) @name (qualified_name (name) @name .)]) @reference.type

(assignment_expression left: (member_access_expression name: (name) @name)) @reference.write
(scoped_property_access_expression name: (variable_name (name) @name)) @reference.field
(variable_name (name) @ignore)
(namespace_name (name) @ignore)
(argument name: (name) @ignore)
(name) @name @reference.constant
