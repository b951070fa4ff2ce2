// What every module sees. Bodies are left out, and so is whatever carries no type.

pub use std as core;
pub use std as alloc;

pub struct bool {} pub struct char {} pub struct str {} pub struct f32 {} pub struct f64 {} pub struct f16 {} pub struct f128 {}
pub struct u8 {} pub struct u16 {} pub struct u32 {} pub struct u64 {} pub struct u128 {} pub struct usize {}
pub struct i8 {} pub struct i16 {} pub struct i32 {} pub struct i64 {} pub struct i128 {} pub struct isize {}

#[ontoscope_complete] pub trait Send {} #[ontoscope_complete] pub trait Sync {} #[ontoscope_complete] pub trait Sized {} #[ontoscope_complete] pub trait Unpin {} #[ontoscope_complete] pub trait Copy: Clone {}
#[ontoscope_complete] pub trait Fn {} #[ontoscope_complete] pub trait FnMut {} #[ontoscope_complete] pub trait FnOnce { type Output; }
#[ontoscope_complete] pub trait AsyncFn {} #[ontoscope_complete] pub trait AsyncFnMut {} #[ontoscope_complete] pub trait AsyncFnOnce {}
#[ontoscope_complete] pub trait Drop { fn drop(&mut self); }
#[ontoscope_complete] pub trait Clone { fn clone(&self) -> Self; fn clone_from(&mut self, source: &Self); }
#[ontoscope_complete] pub trait Default { fn default() -> Self; }
#[ontoscope_complete] pub trait PartialEq<Rhs = Self> { fn eq(&self, other: &Rhs) -> bool; fn ne(&self, other: &Rhs) -> bool; }
#[ontoscope_complete] pub trait Eq: PartialEq {}
#[ontoscope_complete] pub trait PartialOrd<Rhs = Self>: PartialEq<Rhs> {
    fn partial_cmp(&self, other: &Rhs) -> Option<std::cmp::Ordering>;
    fn lt(&self, other: &Rhs) -> bool; fn le(&self, other: &Rhs) -> bool;
    fn gt(&self, other: &Rhs) -> bool; fn ge(&self, other: &Rhs) -> bool;
}
#[ontoscope_complete] pub trait Ord: Eq + PartialOrd {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering;
    fn max(self, other: Self) -> Self; fn min(self, other: Self) -> Self; fn clamp(self, min: Self, max: Self) -> Self;
}
#[ontoscope_complete] pub trait AsRef<T> { fn as_ref(&self) -> &T; }
#[ontoscope_complete] pub trait AsMut<T> { fn as_mut(&mut self) -> &mut T; }
#[ontoscope_complete] pub trait From<T> { fn from(value: T) -> Self; }
#[ontoscope_complete] pub trait Into<T> { fn into(self) -> T; }
#[ontoscope_complete] pub trait TryFrom<T> { type Error; fn try_from(value: T) -> Result<Self, Self::Error>; }
#[ontoscope_complete] pub trait TryInto<T> { type Error; fn try_into(self) -> Result<T, Self::Error>; }
#[ontoscope_complete] pub trait ToString { fn to_string(&self) -> String; }
#[ontoscope_complete] pub trait ToOwned { type Owned; fn to_owned(&self) -> Self::Owned; fn clone_into(&self, target: &mut Self::Owned); }
#[ontoscope_complete] pub trait Future { type Output; fn poll(self: std::pin::Pin<&mut Self>, context: &mut std::task::Context) -> std::task::Poll<Self::Output>; }
#[ontoscope_complete] pub trait IntoFuture { type Output; type IntoFuture; fn into_future(self) -> Self::IntoFuture; }

// What blanket impls give every type.
impl<T> T {
    pub fn into<U>(self) -> U; pub fn try_into<U>(self) -> Result<U, std::convert::Infallible>; pub fn to_string(&self) -> String;
    pub fn to_owned(&self) -> T; pub fn from<U>(value: U) -> T; pub fn try_from<U>(value: U) -> Result<T, std::convert::Infallible>;
}

pub fn drop<T>(value: T);
pub fn size_of<T>() -> usize; pub fn size_of_val<T>(value: &T) -> usize;
pub fn align_of<T>() -> usize; pub fn align_of_val<T>(value: &T) -> usize;

pub use Option::{None, Some};
pub use Result::{Err, Ok};

/// A value, or none.
#[derive(Clone, Debug, Default, Ord, Hash)]
pub enum Option<T> { None, Some(T) }
impl<T> Option<T> {
    pub fn is_some(&self) -> bool; pub fn is_none(&self) -> bool;
    pub fn is_some_and(self, f: fn(T) -> bool) -> bool; pub fn is_none_or(self, f: fn(T) -> bool) -> bool;
    pub fn as_ref(&self) -> Option<&T>; pub fn as_mut(&mut self) -> Option<&mut T>;
    pub fn as_deref(&self) -> Option<&T::Target>; pub fn as_deref_mut(&mut self) -> Option<&mut T::Target>;
    pub fn as_pin_mut(&mut self) -> Option<std::pin::Pin<&mut T>>; pub fn as_slice(&self) -> &[T];
    pub fn unwrap(self) -> T; pub fn expect(self, message: &str) -> T; pub fn unwrap_unchecked(self) -> T;
    pub fn unwrap_or(self, default: T) -> T; pub fn unwrap_or_else(self, f: fn() -> T) -> T; pub fn unwrap_or_default(self) -> T;
    pub fn map<U>(self, f: fn(T) -> U) -> Option<U>; pub fn inspect(self, f: fn(&T)) -> Self;
    pub fn map_or<U>(self, default: U, f: fn(T) -> U) -> U; pub fn map_or_else<U>(self, default: fn() -> U, f: fn(T) -> U) -> U;
    pub fn ok_or<E>(self, error: E) -> Result<T, E>; pub fn ok_or_else<E>(self, error: fn() -> E) -> Result<T, E>;
    pub fn and<U>(self, other: Option<U>) -> Option<U>; pub fn and_then<U>(self, f: fn(T) -> Option<U>) -> Option<U>;
    pub fn filter(self, f: fn(&T) -> bool) -> Self; pub fn or(self, other: Option<T>) -> Self;
    pub fn or_else(self, f: fn() -> Option<T>) -> Self; pub fn xor(self, other: Option<T>) -> Self;
    pub fn insert(&mut self, value: T) -> &mut T; pub fn get_or_insert(&mut self, value: T) -> &mut T;
    pub fn get_or_insert_with(&mut self, f: fn() -> T) -> &mut T; pub fn get_or_insert_default(&mut self) -> &mut T;
    pub fn take(&mut self) -> Option<T>; pub fn take_if(&mut self, f: fn(&mut T) -> bool) -> Option<T>;
    pub fn replace(&mut self, value: T) -> Option<T>; pub fn zip<U>(self, other: Option<U>) -> Option<(T, U)>;
    pub fn iter(&self) -> impl Iterator<Item = &T>; pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T>;
}
impl<T> Option<&T> { pub fn cloned(self) -> Option<T>; pub fn copied(self) -> Option<T>; }
impl<T> Option<Option<T>> { pub fn flatten(self) -> Option<T>; }
impl<T, E> Option<Result<T, E>> { pub fn transpose(self) -> Result<Option<T>, E>; }
impl<T> IntoIterator for Option<T> { type Item = T; }

/// A value, or an error.
#[derive(Clone, Debug, Ord, Hash)]
pub enum Result<T, E> { Ok(T), Err(E) }
impl<T, E> Result<T, E> {
    pub fn is_ok(&self) -> bool; pub fn is_err(&self) -> bool;
    pub fn is_ok_and(self, f: fn(T) -> bool) -> bool; pub fn is_err_and(self, f: fn(E) -> bool) -> bool;
    pub fn ok(self) -> Option<T>; pub fn err(self) -> Option<E>;
    pub fn as_ref(&self) -> Result<&T, &E>; pub fn as_mut(&mut self) -> Result<&mut T, &mut E>;
    pub fn as_deref(&self) -> Result<&T::Target, &E>; pub fn cloned(self) -> Self; pub fn copied(self) -> Self;
    pub fn map<U>(self, f: fn(T) -> U) -> Result<U, E>; pub fn map_err<F>(self, f: fn(E) -> F) -> Result<T, F>;
    pub fn map_or<U>(self, default: U, f: fn(T) -> U) -> U; pub fn map_or_else<U>(self, default: fn(E) -> U, f: fn(T) -> U) -> U;
    pub fn inspect(self, f: fn(&T)) -> Self; pub fn inspect_err(self, f: fn(&E)) -> Self;
    pub fn unwrap(self) -> T; pub fn expect(self, message: &str) -> T; pub fn unwrap_unchecked(self) -> T;
    pub fn unwrap_err(self) -> E; pub fn expect_err(self, message: &str) -> E;
    pub fn unwrap_or(self, default: T) -> T; pub fn unwrap_or_else(self, f: fn(E) -> T) -> T; pub fn unwrap_or_default(self) -> T;
    pub fn and<U>(self, other: Result<U, E>) -> Result<U, E>; pub fn and_then<U>(self, f: fn(T) -> Result<U, E>) -> Result<U, E>;
    pub fn or<F>(self, other: Result<T, F>) -> Result<T, F>; pub fn or_else<F>(self, f: fn(E) -> Result<T, F>) -> Result<T, F>;
    pub fn iter(&self) -> impl Iterator<Item = &T>;
}
impl<T, E> Result<Option<T>, E> { pub fn transpose(self) -> Option<Result<T, E>>; }
impl<T, E> IntoIterator for Result<T, E> { type Item = T; }

/// An owned value on the heap.
#[derive(Clone, Default)]
pub struct Box<T> {}
impl<T> Box<T> {
    pub fn new(value: T) -> Box<T>; pub fn pin(value: T) -> std::pin::Pin<Box<T>>; pub fn leak(this: Box<T>) -> &mut T;
    pub fn from_raw(raw: *mut T) -> Box<T>; pub fn into_raw(this: Box<T>) -> *mut T; pub fn into_pin(this: Box<T>) -> std::pin::Pin<Box<T>>;
    pub fn as_ref(&self) -> &T; pub fn as_mut(&mut self) -> &mut T;
}
impl<T> std::ops::Deref for Box<T> { type Target = T; }

#[ontoscope_complete] pub trait IntoIterator { type Item; type IntoIter: Iterator<Item = Self::Item>; fn into_iter(self) -> impl Iterator<Item = Self::Item>; }
#[ontoscope_complete] pub trait FromIterator<A> { fn from_iter(items: impl IntoIterator<Item = A>) -> Self; }
#[ontoscope_complete] pub trait Extend<A> { fn extend(&mut self, items: impl IntoIterator<Item = A>); }
pub trait ExactSizeIterator: Iterator { fn len(&self) -> usize; }
pub trait DoubleEndedIterator: Iterator { fn next_back(&mut self) -> Option<Self::Item>; fn nth_back(&mut self, n: usize) -> Option<Self::Item>; }

/// A sequence whose items are taken one at a time.
pub trait Iterator: IntoIterator {
    type Item;
    fn next(&mut self) -> Option<Self::Item>; fn next_back(&mut self) -> Option<Self::Item>; fn nth(&mut self, n: usize) -> Option<Self::Item>;
    fn last(self) -> Option<Self::Item>; fn count(self) -> usize; fn size_hint(&self) -> (usize, Option<usize>);
    fn into_iter(self) -> Self; fn by_ref(&mut self) -> &mut Self;
    fn map<B>(self, f: fn(Self::Item) -> B) -> impl Iterator<Item = B>;
    fn filter(self, f: fn(&Self::Item) -> bool) -> impl Iterator<Item = Self::Item>;
    fn filter_map<B>(self, f: fn(Self::Item) -> Option<B>) -> impl Iterator<Item = B>;
    fn map_while<B>(self, f: fn(Self::Item) -> Option<B>) -> impl Iterator<Item = B>;
    fn flat_map<U: IntoIterator>(self, f: fn(Self::Item) -> U) -> impl Iterator<Item = U::Item>;
    fn flatten(self) -> impl Iterator<Item = <Self::Item as IntoIterator>::Item>;
    fn scan<S, B>(self, state: S, f: fn(&mut S, Self::Item) -> Option<B>) -> impl Iterator<Item = B>;
    fn enumerate(self) -> impl Iterator<Item = (usize, Self::Item)>;
    fn zip<U: IntoIterator>(self, other: U) -> impl Iterator<Item = (Self::Item, U::Item)>;
    fn chain(self, other: impl IntoIterator<Item = Self::Item>) -> impl Iterator<Item = Self::Item>;
    fn peekable(self) -> std::iter::Peekable<Self>;
    fn skip(self, n: usize) -> impl Iterator<Item = Self::Item>; fn take(self, n: usize) -> impl Iterator<Item = Self::Item>;
    fn step_by(self, n: usize) -> impl Iterator<Item = Self::Item>; fn rev(self) -> impl Iterator<Item = Self::Item>;
    fn fuse(self) -> impl Iterator<Item = Self::Item>; fn cycle(self) -> impl Iterator<Item = Self::Item>;
    fn cloned(self) -> impl Iterator<Item = Self::Item>; fn copied(self) -> impl Iterator<Item = Self::Item>;
    fn skip_while(self, f: fn(&Self::Item) -> bool) -> impl Iterator<Item = Self::Item>;
    fn take_while(self, f: fn(&Self::Item) -> bool) -> impl Iterator<Item = Self::Item>;
    fn inspect(self, f: fn(&Self::Item)) -> impl Iterator<Item = Self::Item>;
    fn collect<B>(self) -> B; fn sum<S>(self) -> S; fn product<P>(self) -> P; fn unzip<A, B, X, Y>(self) -> (X, Y);
    fn partition<B>(self, f: fn(&Self::Item) -> bool) -> (B, B);
    fn for_each(self, f: fn(Self::Item)); fn try_for_each<R>(&mut self, f: fn(Self::Item) -> R) -> R;
    fn fold<B>(self, first: B, f: fn(B, Self::Item) -> B) -> B; fn rfold<B>(self, first: B, f: fn(B, Self::Item) -> B) -> B;
    fn try_fold<B, R>(&mut self, first: B, f: fn(B, Self::Item) -> R) -> R;
    fn reduce(self, f: fn(Self::Item, Self::Item) -> Self::Item) -> Option<Self::Item>;
    fn all(&mut self, f: fn(Self::Item) -> bool) -> bool; fn any(&mut self, f: fn(Self::Item) -> bool) -> bool;
    fn find(&mut self, f: fn(&Self::Item) -> bool) -> Option<Self::Item>; fn rfind(&mut self, f: fn(&Self::Item) -> bool) -> Option<Self::Item>;
    fn find_map<B>(&mut self, f: fn(Self::Item) -> Option<B>) -> Option<B>;
    fn position(&mut self, f: fn(Self::Item) -> bool) -> Option<usize>; fn rposition(&mut self, f: fn(Self::Item) -> bool) -> Option<usize>;
    fn max(self) -> Option<Self::Item>; fn min(self) -> Option<Self::Item>;
    fn max_by_key<B>(self, f: fn(&Self::Item) -> B) -> Option<Self::Item>; fn min_by_key<B>(self, f: fn(&Self::Item) -> B) -> Option<Self::Item>;
    fn max_by(self, f: fn(&Self::Item, &Self::Item) -> std::cmp::Ordering) -> Option<Self::Item>;
    fn min_by(self, f: fn(&Self::Item, &Self::Item) -> std::cmp::Ordering) -> Option<Self::Item>;
    fn eq<I>(self, other: I) -> bool; fn ne<I>(self, other: I) -> bool; fn cmp<I>(self, other: I) -> std::cmp::Ordering;
    fn partial_cmp<I>(self, other: I) -> Option<std::cmp::Ordering>; fn is_sorted(self) -> bool;
}

/// A list that can grow.
#[derive(Clone, Debug, Default, Ord, Hash)]
pub struct Vec<T> {}
impl<T> Vec<T> {
    pub fn new() -> Vec<T>; pub fn with_capacity(capacity: usize) -> Vec<T>; pub fn from(items: impl IntoIterator<Item = T>) -> Vec<T>;
    pub fn from_iter(items: impl IntoIterator<Item = T>) -> Vec<T>;
    pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; pub fn capacity(&self) -> usize; pub fn reserve(&mut self, more: usize);
    pub fn push(&mut self, value: T); pub fn pop(&mut self) -> Option<T>; pub fn pop_if(&mut self, f: fn(&mut T) -> bool) -> Option<T>;
    pub fn insert(&mut self, index: usize, value: T); pub fn remove(&mut self, index: usize) -> T; pub fn swap_remove(&mut self, index: usize) -> T;
    pub fn clear(&mut self); pub fn truncate(&mut self, len: usize); pub fn append(&mut self, other: &mut Vec<T>);
    pub fn extend(&mut self, items: impl IntoIterator<Item = T>); pub fn extend_from_slice(&mut self, other: &[T]);
    pub fn resize(&mut self, len: usize, value: T); pub fn resize_with(&mut self, len: usize, f: fn() -> T);
    pub fn retain(&mut self, f: fn(&T) -> bool); pub fn retain_mut(&mut self, f: fn(&mut T) -> bool);
    pub fn dedup(&mut self); pub fn dedup_by(&mut self, f: fn(&mut T, &mut T) -> bool); pub fn dedup_by_key<K>(&mut self, f: fn(&mut T) -> K);
    pub fn drain<R>(&mut self, range: R) -> std::vec::Drain<T>; pub fn splice<R, I>(&mut self, range: R, with: I) -> std::vec::Drain<T>;
    pub fn extract_if<R>(&mut self, range: R, f: fn(&mut T) -> bool) -> std::vec::Drain<T>; pub fn split_off(&mut self, at: usize) -> Vec<T>;
    pub fn as_slice(&self) -> &[T]; pub fn as_mut_slice(&mut self) -> &mut [T]; pub fn into_boxed_slice(self) -> Box<[T]>; pub fn leak(self) -> &mut [T];
}
// As a base, the slice also takes part in inference.
impl<T> std::primitive::Slice<T> for Vec<T> {} impl<T> std::primitive::Slice<T> for [T; 0] {}
impl<T> std::ops::Deref for Vec<T> { type Target = [T]; }
impl<T> IntoIterator for Vec<T> { type Item = T; }

/// Text that can grow.
#[derive(Clone, Debug, Default, Ord, Hash)]
pub struct String {}
impl String {
    pub fn new() -> String; pub fn with_capacity(capacity: usize) -> String; pub fn from_utf8(bytes: Vec<u8>) -> Result<String, std::string::FromUtf8Error>;
    pub fn from_utf8_lossy(bytes: &[u8]) -> std::borrow::Cow<str>; pub fn from_utf8_unchecked(bytes: Vec<u8>) -> String;
    pub fn as_str(&self) -> &str; pub fn as_bytes(&self) -> &[u8]; pub fn into_bytes(self) -> Vec<u8>; pub fn into_boxed_str(self) -> Box<str>;
    pub fn push(&mut self, letter: char); pub fn push_str(&mut self, text: &str); pub fn pop(&mut self) -> Option<char>;
    pub fn insert(&mut self, index: usize, letter: char); pub fn remove(&mut self, index: usize) -> char; pub fn retain(&mut self, f: fn(char) -> bool);
    pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; pub fn clear(&mut self); pub fn truncate(&mut self, len: usize);
    pub fn split_off(&mut self, at: usize) -> String; pub fn drain<R>(&mut self, range: R) -> std::str::Chars; pub fn extend<I>(&mut self, items: I);
}
impl std::ops::Deref for String { type Target = str; }
impl std::fmt::Write for String {}

impl str {
    pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; pub fn is_ascii(&self) -> bool; pub fn is_char_boundary(&self, index: usize) -> bool;
    pub fn as_bytes(&self) -> &[u8]; pub fn as_ptr(&self) -> *const u8; pub fn to_owned(&self) -> String; pub fn to_string(&self) -> String;
    pub fn chars(&self) -> std::str::Chars; pub fn char_indices(&self) -> std::str::CharIndices; pub fn bytes(&self) -> impl Iterator<Item = u8>;
    pub fn lines(&self) -> std::str::Split; pub fn split_whitespace(&self) -> std::str::Split; pub fn split_ascii_whitespace(&self) -> std::str::Split;
    pub fn split(&self, pattern: fn(char) -> bool) -> std::str::Split; pub fn rsplit(&self, pattern: fn(char) -> bool) -> std::str::Split;
    pub fn split_terminator(&self, pattern: fn(char) -> bool) -> std::str::Split; pub fn split_inclusive(&self, pattern: fn(char) -> bool) -> std::str::Split;
    pub fn splitn(&self, n: usize, pattern: fn(char) -> bool) -> std::str::Split; pub fn rsplitn(&self, n: usize, pattern: fn(char) -> bool) -> std::str::Split;
    pub fn split_once(&self, pattern: fn(char) -> bool) -> Option<(&str, &str)>; pub fn rsplit_once(&self, pattern: fn(char) -> bool) -> Option<(&str, &str)>;
    pub fn split_at(&self, index: usize) -> (&str, &str); pub fn get<R>(&self, range: R) -> Option<&str>; pub fn matches(&self, pattern: fn(char) -> bool) -> std::str::Split;
    pub fn contains(&self, pattern: fn(char) -> bool) -> bool; pub fn starts_with(&self, pattern: fn(char) -> bool) -> bool; pub fn ends_with(&self, pattern: fn(char) -> bool) -> bool;
    pub fn find(&self, pattern: fn(char) -> bool) -> Option<usize>; pub fn rfind(&self, pattern: fn(char) -> bool) -> Option<usize>;
    pub fn strip_prefix(&self, pattern: fn(char) -> bool) -> Option<&str>; pub fn strip_suffix(&self, pattern: fn(char) -> bool) -> Option<&str>;
    pub fn trim(&self) -> &str; pub fn trim_start(&self) -> &str; pub fn trim_end(&self) -> &str; pub fn trim_matches(&self, pattern: fn(char) -> bool) -> &str;
    pub fn trim_start_matches(&self, pattern: fn(char) -> bool) -> &str; pub fn trim_end_matches(&self, pattern: fn(char) -> bool) -> &str;
    pub fn replace(&self, pattern: fn(char) -> bool, with: &str) -> String; pub fn repeat(&self, n: usize) -> String;
    pub fn to_lowercase(&self) -> String; pub fn to_uppercase(&self) -> String; pub fn to_ascii_lowercase(&self) -> String; pub fn to_ascii_uppercase(&self) -> String;
    pub fn parse<F: std::str::FromStr>(&self) -> Result<F, F::Err>;
}
impl Ord for str {} impl std::hash::Hash for str {} impl std::fmt::Display for str {}

impl<T> [T] {
    pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; pub fn contains(&self, value: &T) -> bool;
    pub fn starts_with(&self, other: &[T]) -> bool; pub fn ends_with(&self, other: &[T]) -> bool;
    pub fn first(&self) -> Option<&T>; pub fn first_mut(&mut self) -> Option<&mut T>; pub fn last(&self) -> Option<&T>; pub fn last_mut(&mut self) -> Option<&mut T>;
    pub fn get<I>(&self, index: I) -> Option<&T>; pub fn get_mut<I>(&mut self, index: I) -> Option<&mut T>;
    pub fn get_unchecked<I>(&self, index: I) -> &T; pub fn get_unchecked_mut<I>(&mut self, index: I) -> &mut T;
    pub fn iter(&self) -> std::slice::Iter<T>; pub fn iter_mut(&mut self) -> std::slice::Iter<T>;
    pub fn split_first(&self) -> Option<(&T, &[T])>; pub fn split_last(&self) -> Option<(&T, &[T])>;
    pub fn split_first_mut(&mut self) -> Option<(&mut T, &mut [T])>; pub fn split_last_mut(&mut self) -> Option<(&mut T, &mut [T])>;
    pub fn split_at(&self, index: usize) -> (&[T], &[T]); pub fn split_at_mut(&mut self, index: usize) -> (&mut [T], &mut [T]);
    pub fn strip_prefix(&self, prefix: &[T]) -> Option<&[T]>; pub fn strip_suffix(&self, suffix: &[T]) -> Option<&[T]>;
    pub fn windows(&self, size: usize) -> std::slice::Chunks<T>; pub fn chunks(&self, size: usize) -> std::slice::Chunks<T>;
    pub fn chunks_mut(&mut self, size: usize) -> std::slice::Chunks<T>; pub fn chunks_exact(&self, size: usize) -> std::slice::Chunks<T>;
    pub fn chunks_exact_mut(&mut self, size: usize) -> std::slice::Chunks<T>; pub fn rchunks(&self, size: usize) -> std::slice::Chunks<T>;
    pub fn chunk_by(&self, f: fn(&T, &T) -> bool) -> std::slice::Chunks<T>; pub fn split(&self, f: fn(&T) -> bool) -> std::slice::Chunks<T>;
    pub fn splitn(&self, n: usize, f: fn(&T) -> bool) -> std::slice::Chunks<T>;
    pub fn sort(&mut self); pub fn sort_by(&mut self, f: fn(&T, &T) -> std::cmp::Ordering); pub fn sort_by_key<K>(&mut self, f: fn(&T) -> K);
    pub fn sort_unstable_by(&mut self, f: fn(&T, &T) -> std::cmp::Ordering); pub fn sort_unstable_by_key<K>(&mut self, f: fn(&T) -> K);
    pub fn sort_by_cached_key<K>(&mut self, f: fn(&T) -> K); pub fn partition_point(&self, f: fn(&T) -> bool) -> usize;
    pub fn binary_search(&self, value: &T) -> Result<usize, usize>; pub fn binary_search_by(&self, f: fn(&T) -> std::cmp::Ordering) -> Result<usize, usize>;
    pub fn binary_search_by_key<K>(&self, key: &K, f: fn(&T) -> K) -> Result<usize, usize>;
    pub fn swap(&mut self, a: usize, b: usize); pub fn reverse(&mut self); pub fn fill(&mut self, value: T); pub fn copy_from_slice(&mut self, other: &[T]);
    pub fn to_vec(&self) -> Vec<T>; pub fn to_owned(&self) -> Vec<T>; pub fn into_vec(self) -> Vec<T>; pub fn repeat(&self, n: usize) -> Vec<T>;
    pub fn as_ptr(&self) -> *const T; pub fn as_mut_ptr(&mut self) -> *mut T; pub fn as_ref(&self) -> &[T]; pub fn as_mut(&mut self) -> &mut [T];
    pub fn join<S>(&self, separator: S) -> String;
}
impl<T> IntoIterator for [T] { type Item = &T; }
impl<T> [T; 0] {
    pub fn map<U>(self, f: fn(T) -> U) -> [U; 0]; pub fn as_slice(&self) -> &[T]; pub fn as_mut_slice(&mut self) -> &mut [T];
}
impl<T> std::ops::Deref for [T; 0] { type Target = [T]; }
impl<T> IntoIterator for [T; 0] { type Item = T; }

impl<T> *const T {
    pub fn is_null(self) -> bool; pub fn cast<U>(self) -> *const U; pub fn cast_mut(self) -> *mut T; pub fn cast_const(self) -> *const T;
    pub fn add(self, count: usize) -> Self; pub fn sub(self, count: usize) -> Self; pub fn offset(self, count: isize) -> Self;
    pub fn wrapping_add(self, count: usize) -> Self; pub fn read(self) -> T; pub fn read_unaligned(self) -> T; pub fn write(self, value: T);
    pub fn as_ref(self) -> Option<&T>; pub fn as_mut(self) -> Option<&mut T>;
}

impl bool { pub fn then<T>(self, f: fn() -> T) -> Option<T>; pub fn then_some<T>(self, value: T) -> Option<T>; }
impl char {
    pub const MAX: char; pub fn from_u32(code: u32) -> Option<char>; pub fn from_digit(digit: u32, radix: u32) -> Option<char>;
    pub fn len_utf8(self) -> usize; pub fn to_digit(self, radix: u32) -> Option<u32>; pub fn encode_utf8(self, buffer: &mut [u8]) -> &mut str;
    pub fn to_lowercase(self) -> std::str::Chars; pub fn to_uppercase(self) -> std::str::Chars;
    pub fn to_ascii_lowercase(&self) -> char; pub fn to_ascii_uppercase(&self) -> char;
    pub fn is_alphabetic(self) -> bool; pub fn is_alphanumeric(self) -> bool; pub fn is_whitespace(self) -> bool; pub fn is_ascii(&self) -> bool;
}
impl Copy for bool {} impl Ord for bool {} impl Copy for char {} impl Ord for char {}
impl std::primitive::Number for u8 {} impl std::primitive::Number for u16 {} impl std::primitive::Number for u32 {}
impl std::primitive::Number for u64 {} impl std::primitive::Number for u128 {} impl std::primitive::Number for usize {}
impl std::primitive::Number for i8 {} impl std::primitive::Number for i16 {} impl std::primitive::Number for i32 {}
impl std::primitive::Number for i64 {} impl std::primitive::Number for i128 {} impl std::primitive::Number for isize {}
impl std::primitive::Number for f32 {} impl std::primitive::Number for f64 {} impl std::primitive::Number for std::primitive::Integer {}

macro_rules! assert {} macro_rules! assert_eq {} macro_rules! assert_ne {} macro_rules! cfg {}
macro_rules! cfg_select {} macro_rules! column {} macro_rules! compile_error {} macro_rules! concat {}
macro_rules! dbg {} macro_rules! debug_assert {} macro_rules! debug_assert_eq {} macro_rules! debug_assert_ne {}
macro_rules! env {} macro_rules! eprint {} macro_rules! eprintln {} macro_rules! file {}
macro_rules! format {} macro_rules! format_args {} macro_rules! include {} macro_rules! include_bytes {}
macro_rules! include_str {} macro_rules! is_x86_feature_detected {} macro_rules! line {} macro_rules! matches {}
macro_rules! module_path {} macro_rules! option_env {} macro_rules! panic {} macro_rules! print {}
macro_rules! println {} macro_rules! stringify {} macro_rules! thread_local {} macro_rules! todo {}
macro_rules! try {} macro_rules! unimplemented {} macro_rules! unreachable {} macro_rules! vec {}
macro_rules! write {} macro_rules! writeln {} macro_rules! Clone {} macro_rules! Copy {}
macro_rules! Debug {} macro_rules! Default {} macro_rules! Eq {} macro_rules! Hash {}
macro_rules! Ord {} macro_rules! PartialEq {} macro_rules! PartialOrd {}
