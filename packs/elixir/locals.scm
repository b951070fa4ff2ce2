((call target: (identifier) @_macro) @local.scope
  (#any-of? @_macro "def" "defdelegate" "defguard" "defguardp" "defmacro" "defmacrop" "defp")
  (#set! local.scope-inherits false))
((call target: (identifier) @_macro) @local.scope (#any-of? @_macro "for" "test" "with"))
[(do_block) (stab_clause)] @local.scope

(call
  target: (identifier) @_macro
  (arguments . [(call (arguments) @local.pattern)
                (binary_operator left: (call (arguments) @local.pattern) operator: "when")])
  (#any-of? @_macro "def" "defdelegate" "defguard" "defguardp" "defmacro" "defmacrop" "defp"))

(stab_clause left: [(arguments) @local.pattern (binary_operator left: (_) @local.pattern operator: "when")])
(binary_operator left: (_) @local.pattern operator: ["=" "<-"]) @local.statement

; These are evaluated, although they stand where a pattern does.
(unary_operator operator: ["^" "@"]) @local.value
(binary_operator operator: ["\\\\" "::" "when"] right: (_) @local.value)
(call target: (identifier) @_macro (do_block (stab_clause left: (_) @local.value)) (#eq? @_macro "cond"))
((identifier) @local.value (#match? @local.value "^(_|__[A-Z]+__)$"))

(call target: (identifier) @local.member)
(unary_operator operator: "@" operand: (identifier) @local.member)
(identifier) @local.reference
