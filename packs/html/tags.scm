(_
  [(start_tag (attribute (attribute_name) @_key [(attribute_value) @name (quoted_attribute_value (attribute_value) @name)]))
   (self_closing_tag (attribute (attribute_name) @_key [(attribute_value) @name (quoted_attribute_value (attribute_value) @name)]))]
  (#eq? @_key "id")) @definition.field

(element
  (start_tag (tag_name) @_tag)
  .
  (text) @name
  (#match? @_tag "^([hH][1-6]|title|TITLE)$")) @definition.property

(element
  (start_tag (tag_name) @name)
  (#any-of? @name "article" "aside" "body" "footer" "form" "head" "header" "main" "nav" "section" "table" "template")) @definition.module
