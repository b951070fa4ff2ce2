(function_declaration "local" @private name: (identifier) @name) @definition.function
(function_declaration name: [(identifier) @name (dot_index_expression field: (identifier) @name)]) @definition.function
(function_declaration name: (method_index_expression method: (identifier) @name)) @definition.method

(variable_declaration
  (assignment_statement
    (variable_list . name: (identifier) @name .)
    (expression_list . value: (function_definition) .))) @definition.function @private

(assignment_statement
  (variable_list . name: [(identifier) @name (dot_index_expression field: (identifier) @name)] .)
  (expression_list . value: (function_definition) .)) @definition.function

(field name: (identifier) @name value: (function_definition)) @definition.function

(chunk
  (variable_declaration
    [(variable_list name: (identifier) @name)
     (assignment_statement (variable_list name: (identifier) @name))]) @definition.variable @private)

(chunk (assignment_statement (variable_list name: (identifier) @name)) @definition.variable @assignment)
(chunk (assignment_statement (variable_list name: (dot_index_expression field: (identifier) @name))) @definition.field)

(function_call
  name: [(identifier) @name
         (dot_index_expression field: (identifier) @name)
         (method_index_expression method: (identifier) @name)]) @reference.call

(assignment_statement (variable_list name: (identifier) @name)) @reference.write
(field . name: (identifier) @ignore . "=")
(attribute (identifier) @ignore)
(goto_statement (identifier) @ignore)
(label_statement (identifier) @ignore)
