(block
  . (identifier) @_type
  . (string_lit (template_literal) @name)
  (#eq? @_type "variable")) @definition.variable

(block
  . (identifier) @_type
  . (string_lit (template_literal) @name)
  (#eq? @_type "module")) @definition.module

(block
  . (identifier) @_type
  . (string_lit (template_literal) @name)
  (#eq? @_type "output")) @definition.property

(block
  . (identifier) @_type
  (body (attribute . (identifier) @name) @definition.constant)
  (#eq? @_type "locals"))

; Any other block at the top goes by its last label.
(config_file (body (block (string_lit (template_literal) @name) . (block_start)) @definition.object))
(config_file (body (attribute . (identifier) @name) @definition.constant))

((variable_expr (identifier) @_root)
  .
  (get_attr)
  .
  (get_attr (identifier) @name) @reference.variable
  (#any-of? @_root "data" "module"))

((variable_expr (identifier) @_root)
  .
  (get_attr (identifier) @name) @reference.variable
  (#match? @_root "^(var|local|module)$|_"))
