(call
  target: (identifier) @_macro
  (arguments . (alias) @name)
  (#eq? @_macro "defmodule")) @definition.module

(call
  target: (identifier) @_macro
  (arguments . (alias) @name)
  (#eq? @_macro "defprotocol")) @definition.interface

(call
  target: (identifier) @_macro @private
  (arguments . [(identifier) @name
                (call target: (identifier) @name)
                (binary_operator left: [(identifier) @name (call target: (identifier) @name)] operator: "when")])
  (#any-of? @_macro "defguardp" "defp")) @definition.function

(call
  target: (identifier) @_macro
  (arguments . [(identifier) @name
                (call target: (identifier) @name)
                (binary_operator left: [(identifier) @name (call target: (identifier) @name)] operator: "when")])
  (#any-of? @_macro "def" "defdelegate" "defguard")) @definition.function

(call
  target: (identifier) @_macro
  (arguments . [(identifier) @name
                (call target: (identifier) @name)
                (binary_operator left: [(identifier) @name (call target: (identifier) @name)] operator: "when")])
  (#any-of? @_macro "defmacro" "defmacrop")) @definition.macro

(call
  target: (identifier) @_macro
  (arguments . (string . (quoted_content) @name .))
  (#any-of? @_macro "describe" "test")) @definition.test

(unary_operator
  operator: "@"
  operand: (call
    target: (identifier) @_attribute
    (arguments (binary_operator left: [(identifier) @name (call target: (identifier) @name)] operator: "::")))
  (#any-of? @_attribute "opaque" "type" "typep")) @definition.alias

(unary_operator
  operator: "@"
  operand: (call target: (identifier) @ignore)
  (#any-of? @ignore
    "behaviour" "callback" "compile" "deprecated" "derive" "dialyzer" "doc" "enforce_keys" "impl" "macrocallback"
    "moduledoc" "moduletag" "opaque" "optional_callbacks" "spec" "tag" "type" "typedoc" "typep"))

; A specification names a function without calling it.
(unary_operator
  operand: (call
    target: (identifier) @_attribute
    (arguments (binary_operator left: [(call target: (identifier) @ignore)
                                       (binary_operator left: (call target: (identifier) @ignore))])))
  (#any-of? @_attribute "callback" "macrocallback" "spec"))

(unary_operator operator: "@" operand: (call target: (identifier) @name)) @definition.constant @private

(call
  (do_block . (unary_operator operand: (call target: (identifier) @_attribute (arguments (string) @doc))))
  (#eq? @_attribute "moduledoc")) @documented

((unary_operator operand: (call target: (identifier) @_attribute (arguments (string) @doc)))
  .
  (call) @documented
  (#eq? @_attribute "doc"))

((unary_operator operand: (call target: (identifier) @_attribute (arguments (string) @doc)))
  .
  (unary_operator)
  .
  (call) @documented
  (#eq? @_attribute "doc"))

(call
  target: (identifier) @ignore
  (#any-of? @ignore
    "alias" "case" "cond" "def" "defdelegate" "defexception" "defguard" "defguardp" "defimpl" "defmacro" "defmacrop"
    "defmodule" "defp" "defprotocol" "defstruct" "for" "if" "import" "quote" "raise" "receive" "require" "try" "unless"
    "unquote" "use" "with"))

(call target: [(identifier) @name (dot right: (identifier) @name)]) @reference.call
(binary_operator operator: "|>" right: (identifier) @name) @reference.call
(alias) @name @reference.module
