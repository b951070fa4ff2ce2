(rule_set (selectors . (_) @name)) @definition.class
(keyframes_statement (keyframes_name) @name) @definition.function
(media_statement . (_) @name) @definition.module
(supports_statement . (_) @name) @definition.module
(at_rule (at_keyword) @name) @definition.module
(declaration (property_name) @name (#match? @name "^--")) @definition.variable

(call_expression (function_name) @_function (arguments . (plain_value) @name) (#eq? @_function "var")) @reference.variable
