(function_declaration "pub" name: (identifier) @name) @definition.function
(function_declaration name: (identifier) @name) @definition.function @private
(test_declaration (string (string_content) @name)) @definition.test

(variable_declaration "const" . (identifier) @name [(struct_declaration) (opaque_declaration)]) @definition.struct
(variable_declaration "const" . (identifier) @name [(enum_declaration) (error_set_declaration)]) @definition.enum
(variable_declaration "const" . (identifier) @name (union_declaration)) @definition.union
(variable_declaration "pub" "const" . (identifier) @name) @definition.constant
(variable_declaration "pub" "var" . (identifier) @name) @definition.variable
(variable_declaration "const" . (identifier) @name) @definition.constant @private
(variable_declaration "var" . (identifier) @name) @definition.variable @private

(enum_declaration (container_field name: (identifier) @name) @definition.enum_member)
(error_set_declaration (identifier) @name @definition.enum_member)
(container_field name: (identifier) @name) @definition.field

(block_label (identifier) @ignore)
(break_label (identifier) @ignore)
(call_expression function: [(identifier) @name (field_expression member: (identifier) @name)]) @reference.call
(assignment_expression left: (identifier) @name) @reference.write
