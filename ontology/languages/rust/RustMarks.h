#pragma once

#include "ontology/model/Expr.h"
#include "ontology/model/Name.h"

// What the lowering tells the rules and the module map.
namespace ontoscope::rust {

/// A struct without fields, whose name is also its only value.
inline constexpr DeclFlag unitStruct = DeclFlag::Custom1;
/// An impl for one of its own type parameters.
inline constexpr DeclFlag blanketImpl = DeclFlag::Custom1;
/// A Label that is a lifetime.
inline constexpr DeclFlag lifetimeLabel = DeclFlag::Custom1;
/// An Import made by `extern crate`.
inline constexpr DeclFlag externCrate = DeclFlag::Custom1;
/// A macro that gives the content of the `Ok` or `Some` that it is handed, as `?` does.
inline constexpr DeclFlag unwrapsArgument = DeclFlag::Custom1;
/// A Constant in no space: a name that a macro out of sight may declare.
inline constexpr DeclFlag guessedName = DeclFlag::Custom1;
/// `#[macro_use]` on a module or crate.
inline constexpr DeclFlag macroUse = DeclFlag::Custom2;
/// A macro that is a member of its crate's root.
inline constexpr DeclFlag macroExport = DeclFlag::Custom3;
/// Written in a macro's body, so it exists only where the macro is used.
inline constexpr DeclFlag inTemplate = DeclFlag::Custom4;

/// A Name that starts a longer path, and so may be a crate.
inline constexpr ExprFlag pathHead = ExprFlag::Custom1;
/// A Name that starts the path of a `use`.
inline constexpr ExprFlag importHead = ExprFlag::Custom2;
/// A Name after a leading `::`.
inline constexpr ExprFlag absoluteHead = ExprFlag::Custom3;

/// A Member after a dot.
inline constexpr ExprFlag afterDot = ExprFlag::Custom1;

// A nameless Label is a `where` predicate: its `bases` bound its `type`, which is no type parameter.

// A Module expression without one of these is `crate`, `self` or a run of `super`.
/// The file of `mod name;`. The name of its operand, if it has one, is the `#[path]`.
inline constexpr ExprFlag moduleFile = ExprFlag::Custom1;
inline constexpr ExprFlag crateName = ExprFlag::Custom2;
/// The file of `include!`.
inline constexpr ExprFlag includedFile = ExprFlag::Custom3;
/// No module, but the `#[path]` of the inline module that is its scope.
inline constexpr ExprFlag moduleFolder = ExprFlag::Custom4;

// The `bases` of a file are notes for the module map. The name of a Null is one that the file hands to a macro which
// may declare items; that of a Declaration is a `cfg` predicate on it, whose features only the manifest can settle.

/// The names of Intrinsic expressions.
namespace operation {
inline constexpr Name await = "await";
/// The one type that all items share, each of which may show only a part of it.
inline constexpr Name branches = "branches";
/// The struct literal that is its item, with the type arguments that its fields imply.
inline constexpr Name construct = "construct";
/// The call of `collect` on the operand that is its item, with the holes in its type filled.
inline constexpr Name collected = "collected";
/// `*operand`
inline constexpr Name dereference = "*";
/// The element of the array or slice `operand`.
inline constexpr Name element = "element";
/// A future of the operand.
inline constexpr Name future = "future";
/// `operand[item]`
inline constexpr Name index = "[]";
/// The operand, with the type arguments that it leaves open taken from the items: how the variable is used later.
inline constexpr Name infer = "infer";
/// An item of `infer`: the items were put into the collection.
inline constexpr Name stored = "stored";
/// What a loop over the operand yields.
inline constexpr Name item = "item";
/// An instance of the type `operand`, whose first argument is the type that the items share.
inline constexpr Name collection = "collection";
/// What the macro `operand` gives; its first argument is the item.
inline constexpr Name invocation = "!";
/// An operator on the operand; the first item is the call of its method.
inline constexpr Name overloadable = "operator";
/// The operand as the struct or variant that the item names.
inline constexpr Name variant = "variant";
/// The unnamed fields of the operand as that struct or variant, as a tuple.
inline constexpr Name payload = "payload";
/// The operand, borrowed if the item is: default binding modes.
inline constexpr Name part = "part";
/// The tuple `operand`, last item first.
inline constexpr Name reversed = "reversed";
/// `<operand as item>`
inline constexpr Name qualified = "as";
/// `operand?`
inline constexpr Name unwrap = "?";
} // namespace operation

// Types that the language writes with punctuation, by their paths in the stubs.
inline constexpr std::string_view sliceType = "std.primitive.Slice";
inline constexpr std::string_view arrayType = "std.primitive.Array";
inline constexpr std::string_view integerType = "std.primitive.Integer";
inline constexpr std::string_view rawPointerType = "std.primitive.RawPointer";
inline constexpr std::string_view rangeType = "std.ops.Range";

} // namespace ontoscope::rust
