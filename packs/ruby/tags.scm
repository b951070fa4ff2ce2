(class name: [(constant) @name (scope_resolution name: (constant) @name)]) @definition.class
(module name: [(constant) @name (scope_resolution name: (constant) @name)]) @definition.module
(method name: (_) @name) @definition.method
(singleton_method name: (_) @name) @definition.method
(alias name: (_) @name) @definition.method
(assignment left: (constant) @name) @definition.constant
(assignment left: [(instance_variable) (class_variable)] @name @definition.field @assignment)
(operator_assignment left: [(instance_variable) (class_variable)] @name @definition.field @assignment)
(assignment left: (global_variable) @name @definition.variable @assignment)

(call
  !receiver
  method: (identifier) @_macro
  arguments: (argument_list (simple_symbol) @name @definition.property)
  (#any-of? @_macro "attr" "attr_accessor" "attr_reader" "attr_writer"))

(call
  method: (identifier) @_macro
  arguments: (argument_list . (string . (string_content) @name .))
  block: (_)
  (#any-of? @_macro "context" "describe" "it" "test")) @definition.test

(setter name: (identifier) @ignore)
(superclass [(constant) @name (scope_resolution name: (constant) @name)]) @reference.implementation

(call
  !receiver
  method: (identifier) @_macro
  arguments: (argument_list [(constant) @name (scope_resolution name: (constant) @name)])
  (#any-of? @_macro "extend" "include" "prepend")) @reference.implementation

(call method: (_) @name) @reference.call
(constant) @name @reference.constant
[(instance_variable) (class_variable) (global_variable)] @name @reference.variable
; A bare name that is no local is a call.
(identifier) @name @reference.call
