// The modules of the standard library. Types that differ only in ways that no name depends on are one type here.

pub mod std {
pub mod primitive {
    pub use {bool, char, f32, f64, i8, i16, i32, i64, i128, isize, str, u8, u16, u32, u64, u128, usize};
    // The types that have no name in the language.
    pub struct Slice<T> {}
    #[derive(Clone)] pub struct Array<T> {}
    #[derive(Copy)] pub struct RawPointer<T> {}
    pub struct Integer {}
    pub trait Number: Copy + Ord + Default + std::hash::Hash + std::fmt::Display {
        const MIN: Self; const MAX: Self; const BITS: u32;
        fn min_value() -> Self; fn max_value() -> Self; fn from_str_radix(text: &str, radix: u32) -> Result<Self, std::num::ParseIntError>;
        fn from_le_bytes(bytes: [u8; 0]) -> Self; fn from_be_bytes(bytes: [u8; 0]) -> Self; fn from_ne_bytes(bytes: [u8; 0]) -> Self;
        fn to_le_bytes(self) -> [u8; 0]; fn to_be_bytes(self) -> [u8; 0]; fn to_ne_bytes(self) -> [u8; 0]; fn swap_bytes(self) -> Self;
        fn checked_add(self, other: Self) -> Option<Self>; fn checked_sub(self, other: Self) -> Option<Self>;
        fn checked_mul(self, other: Self) -> Option<Self>; fn checked_div(self, other: Self) -> Option<Self>;
        fn wrapping_add(self, other: Self) -> Self; fn wrapping_sub(self, other: Self) -> Self; fn wrapping_mul(self, other: Self) -> Self;
        fn saturating_add(self, other: Self) -> Self; fn saturating_sub(self, other: Self) -> Self; fn saturating_mul(self, other: Self) -> Self;
        fn overflowing_add(self, other: Self) -> (Self, bool); fn overflowing_sub(self, other: Self) -> (Self, bool);
        fn count_ones(self) -> u32; fn count_zeros(self) -> u32; fn leading_zeros(self) -> u32; fn trailing_zeros(self) -> u32;
        fn pow(self, exponent: u32) -> Self; fn abs(self) -> Self; fn rotate_left(self, n: u32) -> Self; fn rotate_right(self, n: u32) -> Self;
    }
}
pub mod option { pub use Option; pub use std::slice::{Iter, Iter as IntoIter}; }
pub mod result { pub use Result; }
pub mod boxed { pub use Box; }
pub mod clone { pub use Clone; }
pub mod default { pub use Default; }
pub mod marker { pub use {Copy, Send, Sized, Sync, Unpin}; pub struct PhantomData<T>; }
pub mod string { pub use {String, ToString}; }
pub mod future { pub use {Future, IntoFuture}; pub fn ready<T>(value: T) -> impl Future<Output = T>; pub fn poll_fn<T>(f: fn(&mut std::task::Context) -> std::task::Poll<T>) -> impl Future<Output = T>; }
pub mod convert { pub use {AsMut, AsRef, From, Into, TryFrom, TryInto}; pub fn identity<T>(value: T) -> T; }
pub mod char { pub fn from_u32(code: u32) -> Option<char>; pub const MAX: char; }
pub mod array { pub use std::slice::Iter as IntoIter; pub fn from_fn<T>(f: fn(usize) -> T) -> [T; 0]; }
pub mod hint { pub fn black_box<T>(value: T) -> T; }
pub mod vec { pub use Vec; pub use std::slice::{Iter as Drain, Iter as IntoIter}; }
pub mod slice {
    pub use self::{Iter as IterMut, Chunks as ChunksExact, Chunks as ChunksMut, Chunks as Windows};
    #[derive(Clone)] pub struct Iter<T> {}
    impl<T> Iter<T> { pub fn as_slice(&self) -> &[T]; }
    impl<T> Iterator for Iter<T> { type Item = T; }
    pub struct Chunks<T> {}
    impl<T> Iterator for Chunks<T> { type Item = &[T]; }
    pub fn from_ref<T>(value: &T) -> &[T]; pub fn from_mut<T>(value: &mut T) -> &mut [T];
    pub fn from_raw_parts<T>(data: *const T, len: usize) -> &[T]; pub fn from_raw_parts_mut<T>(data: *mut T, len: usize) -> &mut [T];
}
pub mod str {
    pub use self::{Split as Lines, Split as SplitWhitespace};
    #[ontoscope_complete] pub trait FromStr { type Err; fn from_str(text: &str) -> Result<Self, Self::Err>; }
    pub fn from_utf8(bytes: &[u8]) -> Result<&str, Utf8Error>; pub fn from_utf8_unchecked(bytes: &[u8]) -> &str;
    #[derive(Clone)] pub struct Chars {} #[derive(Clone)] pub struct CharIndices {} #[derive(Clone)] pub struct Split {}
    impl Chars { pub fn as_str(&self) -> &str; }
    impl Iterator for Chars { type Item = char; }
    impl Iterator for CharIndices { type Item = (usize, char); }
    impl Iterator for Split { type Item = &str; }
}
pub mod iter {
    pub use {DoubleEndedIterator, ExactSizeIterator, Extend, FromIterator, IntoIterator, Iterator};
    pub use self::{Rev as Cloned, Rev as Copied, Rev as Cycle, Rev as Fuse, Rev as Skip, Rev as StepBy, Rev as Take};
    pub use std::slice::{Iter as Empty, Iter as Once, Iter as Repeat};
    #[ontoscope_complete] pub trait FusedIterator: Iterator {}
    #[ontoscope_complete] pub trait Sum<A = Self> { fn sum<I: Iterator<Item = A>>(items: I) -> Self; }
    #[derive(Clone)] pub struct Peekable<I: Iterator> {}
    impl<I: Iterator> Peekable<I> {
        pub fn peek(&mut self) -> Option<&I::Item>; pub fn peek_mut(&mut self) -> Option<&mut I::Item>;
        pub fn next_if(&mut self, f: fn(&I::Item) -> bool) -> Option<I::Item>; pub fn next_if_eq(&mut self, item: &I::Item) -> Option<I::Item>;
    }
    impl<I: Iterator> Iterator for Peekable<I> { type Item = I::Item; }
    pub struct Rev<I> {} pub struct Enumerate<I> {} pub struct Chain<A, B> {} pub struct Zip<A, B> {}
    impl<I: Iterator> Iterator for Rev<I> { type Item = I::Item; }
    impl<I: Iterator> Iterator for Enumerate<I> { type Item = (usize, I::Item); }
    impl<A: Iterator, B> Iterator for Chain<A, B> { type Item = A::Item; }
    impl<A: Iterator, B: Iterator> Iterator for Zip<A, B> { type Item = (A::Item, B::Item); }
    pub fn empty<T>() -> Empty<T>; pub fn once<T>(value: T) -> Once<T>; pub fn repeat<T>(value: T) -> Repeat<T>; pub fn repeat_n<T>(value: T, n: usize) -> Repeat<T>;
    pub fn repeat_with<T>(f: fn() -> T) -> Repeat<T>; pub fn from_fn<T>(f: fn() -> Option<T>) -> impl Iterator<Item = T>;
    pub fn successors<T>(first: Option<T>, f: fn(&T) -> Option<T>) -> impl Iterator<Item = T>;
    pub fn zip<A: IntoIterator, B: IntoIterator>(a: A, b: B) -> impl Iterator<Item = (A::Item, B::Item)>;
}
pub mod cmp {
    pub use {Eq, Ord, PartialEq, PartialOrd};
    #[derive(Copy, Ord)] pub enum Ordering { Less, Equal, Greater }
    impl Ordering { pub fn reverse(self) -> Self; pub fn then(self, other: Self) -> Self; pub fn then_with(self, f: fn() -> Self) -> Self; }
    pub struct Reverse<T>(pub T);
    pub fn min<T>(a: T, b: T) -> T; pub fn max<T>(a: T, b: T) -> T;
}
pub mod ops {
    pub use {AsyncFn, AsyncFnMut, AsyncFnOnce, Drop, Fn, FnMut, FnOnce};
    pub use self::{Range as RangeFrom, Range as RangeInclusive, Range as RangeTo};
    #[ontoscope_complete] pub trait Deref { type Target; fn deref(&self) -> &Self::Target; }
    #[ontoscope_complete] pub trait DerefMut: Deref { fn deref_mut(&mut self) -> &mut Self::Target; }
    #[ontoscope_complete] pub trait Index<I> { type Output; fn index(&self, index: I) -> &Self::Output; }
    #[ontoscope_complete] pub trait IndexMut<I>: Index<I> { fn index_mut(&mut self, index: I) -> &mut Self::Output; }
    #[ontoscope_complete] pub trait Neg { type Output; fn neg(self) -> Self::Output; }
    #[ontoscope_complete] pub trait Not { type Output; fn not(self) -> Self::Output; }
    #[ontoscope_complete] pub trait Add<R = Self> { type Output; fn add(self, other: R) -> Self::Output; } #[ontoscope_complete] pub trait AddAssign<R = Self> { fn add_assign(&mut self, other: R); }
    #[ontoscope_complete] pub trait Sub<R = Self> { type Output; fn sub(self, other: R) -> Self::Output; } #[ontoscope_complete] pub trait SubAssign<R = Self> { fn sub_assign(&mut self, other: R); }
    #[ontoscope_complete] pub trait Mul<R = Self> { type Output; fn mul(self, other: R) -> Self::Output; } #[ontoscope_complete] pub trait MulAssign<R = Self> { fn mul_assign(&mut self, other: R); }
    #[ontoscope_complete] pub trait Div<R = Self> { type Output; fn div(self, other: R) -> Self::Output; } #[ontoscope_complete] pub trait DivAssign<R = Self> { fn div_assign(&mut self, other: R); }
    #[ontoscope_complete] pub trait Rem<R = Self> { type Output; fn rem(self, other: R) -> Self::Output; } #[ontoscope_complete] pub trait RemAssign<R = Self> { fn rem_assign(&mut self, other: R); }
    #[ontoscope_complete] pub trait BitAnd<R = Self> { type Output; fn bitand(self, other: R) -> Self::Output; } #[ontoscope_complete] pub trait BitAndAssign<R = Self> { fn bitand_assign(&mut self, other: R); }
    #[ontoscope_complete] pub trait BitOr<R = Self> { type Output; fn bitor(self, other: R) -> Self::Output; } #[ontoscope_complete] pub trait BitOrAssign<R = Self> { fn bitor_assign(&mut self, other: R); }
    #[ontoscope_complete] pub trait BitXor<R = Self> { type Output; fn bitxor(self, other: R) -> Self::Output; } #[ontoscope_complete] pub trait BitXorAssign<R = Self> { fn bitxor_assign(&mut self, other: R); }
    #[ontoscope_complete] pub trait Shl<R = Self> { type Output; fn shl(self, other: R) -> Self::Output; } #[ontoscope_complete] pub trait ShlAssign<R = Self> { fn shl_assign(&mut self, other: R); }
    #[ontoscope_complete] pub trait Shr<R = Self> { type Output; fn shr(self, other: R) -> Self::Output; } #[ontoscope_complete] pub trait ShrAssign<R = Self> { fn shr_assign(&mut self, other: R); }
    #[derive(Clone)] pub struct Range<T> { pub start: T, pub end: T }
    impl<T> Range<T> { pub fn start(&self) -> &T; pub fn end(&self) -> &T; pub fn contains(&self, item: &T) -> bool; pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; }
    impl<T> Iterator for Range<T> { type Item = T; }
    pub enum Bound<T> { Included(T), Excluded(T), Unbounded }
    pub trait RangeBounds<T> { fn start_bound(&self) -> Bound<&T>; fn end_bound(&self) -> Bound<&T>; }
    pub enum ControlFlow<B, C = ()> { Continue(C), Break(B) }
}
pub mod borrow {
    pub use ToOwned;
    #[ontoscope_complete] pub trait Borrow<T> { fn borrow(&self) -> &T; }
    #[ontoscope_complete] pub trait BorrowMut<T>: Borrow<T> { fn borrow_mut(&mut self) -> &mut T; }
    #[derive(Clone)] pub enum Cow<B> { Borrowed(&B), Owned(B) }
    impl<B> Cow<B> { pub fn into_owned(self) -> B; pub fn to_mut(&mut self) -> &mut B; pub fn as_ref(&self) -> &B; }
    impl<B> std::ops::Deref for Cow<B> { type Target = B; }
}
pub mod mem {
    pub use {align_of, drop, size_of, size_of_val};
    pub fn replace<T>(place: &mut T, value: T) -> T; pub fn take<T>(place: &mut T) -> T; pub fn swap<T>(a: &mut T, b: &mut T);
    pub fn transmute<A, B>(value: A) -> B; pub fn zeroed<T>() -> T;
    pub struct ManuallyDrop<T> {} pub struct MaybeUninit<T> {}
    impl<T> ManuallyDrop<T> { pub fn new(value: T) -> ManuallyDrop<T>; pub fn into_inner(slot: ManuallyDrop<T>) -> T; pub fn take(slot: &mut ManuallyDrop<T>) -> T; }
    impl<T> std::ops::Deref for ManuallyDrop<T> { type Target = T; }
    impl<T> MaybeUninit<T> {
        pub fn new(value: T) -> MaybeUninit<T>; pub fn uninit() -> Self; pub fn zeroed() -> Self; pub fn write(&mut self, value: T) -> &mut T;
        pub fn assume_init(self) -> T; pub fn assume_init_ref(&self) -> &T; pub fn assume_init_mut(&mut self) -> &mut T; pub fn assume_init_read(&self) -> T;
        pub fn as_ptr(&self) -> *const T; pub fn as_mut_ptr(&mut self) -> *mut T;
    }
}
pub mod ptr {
    #[derive(Copy)] pub struct NonNull<T> {}
    impl<T> NonNull<T> {
        pub fn new(raw: *mut T) -> Option<NonNull<T>>; pub fn new_unchecked(raw: *mut T) -> NonNull<T>; pub fn from(value: &T) -> NonNull<T>;
        pub fn as_ptr(self) -> *mut T; pub fn as_ref(&self) -> &T; pub fn as_mut(&mut self) -> &mut T; pub fn cast<U>(self) -> NonNull<U>;
    }
    pub fn read<T>(source: *const T) -> T; pub fn null<T>() -> *const T; pub fn null_mut<T>() -> *mut T; pub fn from_ref<T>(value: &T) -> *const T;
}
pub mod pin {
    pub struct Pin<P> {}
    impl<P: std::ops::Deref> Pin<P> {
        pub fn new(pointer: P) -> Pin<P>; pub fn new_unchecked(pointer: P) -> Pin<P>; pub fn into_inner(pin: Pin<P>) -> P;
        pub fn as_ref(&self) -> Pin<&P::Target>; pub fn as_mut(&mut self) -> Pin<&mut P::Target>; pub fn set(&mut self, value: P::Target);
        pub fn get_ref(self) -> P; pub fn get_mut(self) -> P; pub fn get_unchecked_mut(self) -> P; pub fn map_unchecked_mut<U>(self, f: fn(P) -> U) -> Pin<U>;
    }
    impl<P> std::ops::Deref for Pin<P> { type Target = P; }
}
pub mod task {
    pub enum Poll<T> { Ready(T), Pending }
    impl<T> Poll<T> { pub fn map<U>(self, f: fn(T) -> U) -> Poll<U>; pub fn is_ready(&self) -> bool; pub fn is_pending(&self) -> bool; }
    pub struct Context {}
}
pub mod rc {
    #[derive(Clone, Default)] pub struct Rc<T> {} #[derive(Clone)] pub struct Weak<T> {}
    impl<T> Rc<T> {
        pub fn new(value: T) -> Rc<T>; pub fn new_cyclic(f: fn(&Weak<T>) -> T) -> Rc<T>; pub fn pin(value: T) -> std::pin::Pin<Rc<T>>;
        pub fn clone(self: &Rc<T>) -> Rc<T>; pub fn downgrade(this: &Rc<T>) -> Weak<T>; pub fn as_ref(&self) -> &T;
        pub fn get_mut(this: &mut Rc<T>) -> Option<&mut T>; pub fn make_mut(this: &mut Rc<T>) -> &mut T;
        pub fn try_unwrap(this: Rc<T>) -> Result<T, Rc<T>>; pub fn into_inner(this: Rc<T>) -> Option<T>; pub fn unwrap_or_clone(this: Rc<T>) -> T;
        pub fn from_raw(raw: *const T) -> Rc<T>; pub fn into_raw(this: Rc<T>) -> *const T; pub fn as_ptr(this: &Rc<T>) -> *const T;
    }
    impl<T> std::ops::Deref for Rc<T> { type Target = T; }
    impl<T> Weak<T> { pub fn new() -> Self; pub fn upgrade(&self) -> Option<Rc<T>>; }
}
pub mod cell {
    pub use self::{Ref as RefMut};
    pub use std::sync::{LazyLock as LazyCell, OnceLock as OnceCell};
    #[derive(Clone, Default)] pub struct Cell<T> {} #[derive(Clone, Default)] pub struct RefCell<T> {} pub struct UnsafeCell<T> {} pub struct Ref<T> {}
    impl<T> Cell<T> {
        pub fn new(value: T) -> Cell<T>; pub fn get(&self) -> T; pub fn set(&self, value: T); pub fn take(&self) -> T;
        pub fn replace(&self, value: T) -> T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T;
    }
    impl<T> RefCell<T> {
        pub fn new(value: T) -> RefCell<T>; pub fn borrow(&self) -> Ref<T>; pub fn borrow_mut(&self) -> Ref<T>;
        pub fn try_borrow(&self) -> Result<Ref<T>, BorrowError>; pub fn try_borrow_mut(&self) -> Result<Ref<T>, BorrowMutError>;
        pub fn take(&self) -> T; pub fn replace(&self, value: T) -> T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T;
    }
    impl<T> UnsafeCell<T> { pub fn new(value: T) -> UnsafeCell<T>; pub fn get(&self) -> *mut T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; }
    impl<T> Ref<T> { pub fn map<U>(this: Ref<T>, f: fn(&T) -> &U) -> Ref<U>; }
    impl<T> std::ops::Deref for Ref<T> { type Target = T; }
}
pub mod sync {
    pub use self::{MutexGuard as RwLockReadGuard, MutexGuard as RwLockWriteGuard};
    #[derive(Clone, Default)] pub struct Arc<T> {} #[derive(Clone)] pub struct Weak<T> {}
    impl<T> Arc<T> {
        pub fn new(value: T) -> Arc<T>; pub fn new_cyclic(f: fn(&Weak<T>) -> T) -> Arc<T>; pub fn pin(value: T) -> std::pin::Pin<Arc<T>>;
        pub fn clone(self: &Arc<T>) -> Arc<T>; pub fn downgrade(this: &Arc<T>) -> Weak<T>; pub fn as_ref(&self) -> &T;
        pub fn get_mut(this: &mut Arc<T>) -> Option<&mut T>; pub fn make_mut(this: &mut Arc<T>) -> &mut T;
        pub fn try_unwrap(this: Arc<T>) -> Result<T, Arc<T>>; pub fn into_inner(this: Arc<T>) -> Option<T>; pub fn unwrap_or_clone(this: Arc<T>) -> T;
        pub fn from_raw(raw: *const T) -> Arc<T>; pub fn into_raw(this: Arc<T>) -> *const T; pub fn as_ptr(this: &Arc<T>) -> *const T;
    }
    impl<T> std::ops::Deref for Arc<T> { type Target = T; }
    impl<T> Weak<T> { pub fn new() -> Self; pub fn upgrade(&self) -> Option<Arc<T>>; }
    pub type LockResult<G> = Result<G, PoisonError<G>>;
    pub struct Mutex<T> {} pub struct RwLock<T> {} pub struct MutexGuard<T> {} pub struct PoisonError<G> {} pub struct Condvar {}
    impl<T> Mutex<T> {
        pub fn new(value: T) -> Mutex<T>; pub fn lock(&self) -> LockResult<MutexGuard<T>>; pub fn try_lock(&self) -> LockResult<MutexGuard<T>>;
        pub fn get_mut(&mut self) -> LockResult<&mut T>; pub fn into_inner(self) -> LockResult<T>;
    }
    impl<T> RwLock<T> {
        pub fn new(value: T) -> RwLock<T>; pub fn read(&self) -> LockResult<MutexGuard<T>>; pub fn write(&self) -> LockResult<MutexGuard<T>>;
        pub fn try_read(&self) -> LockResult<MutexGuard<T>>; pub fn try_write(&self) -> LockResult<MutexGuard<T>>;
        pub fn get_mut(&mut self) -> LockResult<&mut T>; pub fn into_inner(self) -> LockResult<T>;
    }
    impl<T> std::ops::Deref for MutexGuard<T> { type Target = T; }
    impl<G> PoisonError<G> { pub fn into_inner(self) -> G; }
    impl Condvar { pub fn wait<G>(&self, guard: G) -> LockResult<G>; }
    pub struct OnceLock<T> {} pub struct LazyLock<T> {}
    impl<T> OnceLock<T> {
        pub fn new() -> Self; pub fn get(&self) -> Option<&T>; pub fn get_mut(&mut self) -> Option<&mut T>;
        pub fn set(&self, value: T) -> Result<(), T>; pub fn get_or_init(&self, f: fn() -> T) -> &T; pub fn take(&mut self) -> Option<T>;
    }
    impl<T> LazyLock<T> { pub fn new(f: fn() -> T) -> LazyLock<T>; }
    impl<T> std::ops::Deref for LazyLock<T> { type Target = T; }
    pub mod atomic {
        pub struct AtomicPtr<T> {}
        impl<T> AtomicPtr<T> { pub fn load(&self, order: Ordering) -> *mut T; pub fn swap(&self, value: *mut T, order: Ordering) -> *mut T; }
    }
    pub mod mpsc {
        pub use self::Sender as SyncSender;
        #[derive(Clone)] pub struct Sender<T> {} pub struct Receiver<T> {}
        pub fn channel<T>() -> (Sender<T>, Receiver<T>); pub fn sync_channel<T>(bound: usize) -> (Sender<T>, Receiver<T>);
        impl<T> Sender<T> { pub fn send(&self, value: T) -> Result<(), SendError<T>>; }
        impl<T> Receiver<T> {
            pub fn recv(&self) -> Result<T, RecvError>; pub fn try_recv(&self) -> Result<T, TryRecvError>; pub fn recv_timeout<D>(&self, limit: D) -> Result<T, RecvTimeoutError>;
            pub fn iter(&self) -> impl Iterator<Item = T>; pub fn try_iter(&self) -> impl Iterator<Item = T>;
        }
        impl<T> IntoIterator for Receiver<T> { type Item = T; }
    }
}
pub mod thread {
    pub type Result<T> = std::result::Result<T, Box<dyn std::any::Any>>;
    pub struct JoinHandle<T> {} pub struct LocalKey<T> {} pub struct Scope {}
    pub fn spawn<T>(f: fn() -> T) -> JoinHandle<T>; pub fn scope<T>(f: fn(&Scope) -> T) -> T;
    impl Scope { pub fn spawn<T>(&self, f: fn() -> T) -> JoinHandle<T>; }
    impl<T> JoinHandle<T> { pub fn join(self) -> Result<T>; }
    impl<T> LocalKey<T> { pub fn with<R>(&self, f: fn(&T) -> R) -> R; pub fn try_with<R>(&self, f: fn(&T) -> R) -> std::result::Result<R, AccessError>; }
    impl<T> LocalKey<std::cell::RefCell<T>> { pub fn with_borrow<R>(&self, f: fn(&T) -> R) -> R; pub fn with_borrow_mut<R>(&self, f: fn(&mut T) -> R) -> R; }
}
pub mod collections {
    pub use self::{HashMap as BTreeMap, HashSet as BTreeSet, VecDeque as LinkedList, hash_map as btree_map, hash_set as btree_set};
    #[derive(Clone, Debug, Default, Eq)] pub struct HashMap<K, V> {}
    impl<K, V> HashMap<K, V> {
        pub fn new() -> Self; pub fn with_capacity(capacity: usize) -> Self; pub fn with_hasher<S>(hasher: S) -> Self;
        pub fn from(items: impl IntoIterator<Item = (K, V)>) -> HashMap<K, V>;
        pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; pub fn clear(&mut self); pub fn contains_key<Q>(&self, key: &Q) -> bool;
        pub fn get<Q>(&self, key: &Q) -> Option<&V>; pub fn get_mut<Q>(&mut self, key: &Q) -> Option<&mut V>; pub fn get_key_value<Q>(&self, key: &Q) -> Option<(&K, &V)>;
        pub fn insert(&mut self, key: K, value: V) -> Option<V>; pub fn remove<Q>(&mut self, key: &Q) -> Option<V>; pub fn remove_entry<Q>(&mut self, key: &Q) -> Option<(K, V)>;
        pub fn entry(&mut self, key: K) -> hash_map::Entry<K, V>; pub fn retain(&mut self, f: fn(&K, &mut V) -> bool); pub fn index<Q>(&self, key: &Q) -> &V;
        pub fn iter(&self) -> hash_map::Iter<K, V>; pub fn iter_mut(&mut self) -> hash_map::Iter<K, V>; pub fn drain(&mut self) -> hash_map::Iter<K, V>;
        pub fn range<R>(&self, range: R) -> hash_map::Iter<K, V>; pub fn range_mut<R>(&mut self, range: R) -> hash_map::Iter<K, V>;
        pub fn keys(&self) -> hash_map::Keys<K, V>; pub fn into_keys(self) -> hash_map::Keys<K, V>;
        pub fn values(&self) -> hash_map::Values<K, V>; pub fn values_mut(&mut self) -> hash_map::Values<K, V>; pub fn into_values(self) -> hash_map::Values<K, V>;
        pub fn first_key_value(&self) -> Option<(&K, &V)>; pub fn last_key_value(&self) -> Option<(&K, &V)>;
        pub fn pop_first(&mut self) -> Option<(K, V)>; pub fn pop_last(&mut self) -> Option<(K, V)>; pub fn extend<I>(&mut self, items: I);
    }
    impl<K, V> IntoIterator for HashMap<K, V> { type Item = (K, V); }
    pub mod hash_map {
        pub use std::collections::{BTreeMap, HashMap};
        pub use self::{Iter as IntoIter, Iter as IterMut, Iter as Drain, Iter as Range, Values as ValuesMut, Values as IntoValues};
        pub struct Iter<K, V> {} pub struct Keys<K, V> {} pub struct Values<K, V> {} pub struct OccupiedEntry<K, V> {} pub struct VacantEntry<K, V> {}
        impl<K, V> Iterator for Iter<K, V> { type Item = (K, V); }
        impl<K, V> Iterator for Keys<K, V> { type Item = K; }
        impl<K, V> Iterator for Values<K, V> { type Item = V; }
        pub enum Entry<K, V> { Occupied(OccupiedEntry<K, V>), Vacant(VacantEntry<K, V>) }
        impl<K, V> Entry<K, V> {
            pub fn or_insert(self, value: V) -> &mut V; pub fn or_insert_with(self, f: fn() -> V) -> &mut V; pub fn or_insert_with_key(self, f: fn(&K) -> V) -> &mut V;
            pub fn or_default(self) -> &mut V; pub fn and_modify(self, f: fn(&mut V)) -> Self; pub fn key(&self) -> &K;
        }
        impl<K, V> OccupiedEntry<K, V> {
            pub fn key(&self) -> &K; pub fn get(&self) -> &V; pub fn get_mut(&mut self) -> &mut V; pub fn into_mut(self) -> &mut V;
            pub fn insert(&mut self, value: V) -> V; pub fn remove(self) -> V; pub fn remove_entry(self) -> (K, V);
        }
        impl<K, V> VacantEntry<K, V> { pub fn key(&self) -> &K; pub fn into_key(self) -> K; pub fn insert(self, value: V) -> &mut V; }
    }
    pub mod hash_set { pub use std::collections::{BTreeSet, HashSet}; pub use std::slice::{Iter, Iter as IntoIter}; }
    pub mod vec_deque { pub use std::collections::VecDeque; pub use std::slice::{Iter, Iter as IntoIter}; }
    #[derive(Clone, Debug, Default, Eq)] pub struct HashSet<T> {}
    impl<T> HashSet<T> {
        pub fn new() -> Self; pub fn with_capacity(capacity: usize) -> Self; pub fn from(items: impl IntoIterator<Item = T>) -> HashSet<T>;
        pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; pub fn clear(&mut self); pub fn contains<Q>(&self, value: &Q) -> bool;
        pub fn insert(&mut self, value: T) -> bool; pub fn remove<Q>(&mut self, value: &Q) -> bool; pub fn retain(&mut self, f: fn(&T) -> bool);
        pub fn get<Q>(&self, value: &Q) -> Option<&T>; pub fn take<Q>(&mut self, value: &Q) -> Option<T>; pub fn extend<I>(&mut self, items: I);
        pub fn first(&self) -> Option<&T>; pub fn last(&self) -> Option<&T>; pub fn pop_first(&mut self) -> Option<T>; pub fn pop_last(&mut self) -> Option<T>;
        pub fn iter(&self) -> hash_set::Iter<T>; pub fn drain(&mut self) -> hash_set::Iter<T>; pub fn range<R>(&self, range: R) -> hash_set::Iter<T>;
        pub fn union(&self, other: &Self) -> hash_set::Iter<T>; pub fn intersection(&self, other: &Self) -> hash_set::Iter<T>; pub fn difference(&self, other: &Self) -> hash_set::Iter<T>;
    }
    impl<T> IntoIterator for HashSet<T> { type Item = T; }
    #[derive(Clone, Debug, Default, Eq)] pub struct VecDeque<T> {}
    impl<T> VecDeque<T> {
        pub fn new() -> Self; pub fn with_capacity(capacity: usize) -> Self; pub fn from(items: impl IntoIterator<Item = T>) -> VecDeque<T>;
        pub fn push_back(&mut self, value: T); pub fn push_front(&mut self, value: T); pub fn pop_back(&mut self) -> Option<T>; pub fn pop_front(&mut self) -> Option<T>;
        pub fn front(&self) -> Option<&T>; pub fn front_mut(&mut self) -> Option<&mut T>; pub fn back(&self) -> Option<&T>; pub fn back_mut(&mut self) -> Option<&mut T>;
        pub fn remove(&mut self, index: usize) -> Option<T>; pub fn retain(&mut self, f: fn(&T) -> bool); pub fn drain<R>(&mut self, range: R) -> vec_deque::Iter<T>;
    }
    impl<T> std::ops::Deref for VecDeque<T> { type Target = [T]; }
    impl<T> IntoIterator for VecDeque<T> { type Item = T; }
    #[derive(Clone, Debug, Default)] pub struct BinaryHeap<T> {}
    impl<T> BinaryHeap<T> {
        pub fn new() -> Self; pub fn with_capacity(capacity: usize) -> Self; pub fn push(&mut self, value: T); pub fn pop(&mut self) -> Option<T>;
        pub fn peek(&self) -> Option<&T>; pub fn peek_mut(&mut self) -> Option<&mut T>; pub fn iter(&self) -> std::slice::Iter<T>;
        pub fn into_vec(self) -> Vec<T>; pub fn into_sorted_vec(self) -> Vec<T>;
    }
    impl<T> IntoIterator for BinaryHeap<T> { type Item = T; }
}
pub mod any {
    pub trait Any {
        fn type_id(&self) -> TypeId; fn is<T>(&self) -> bool; fn downcast<T>(self) -> Result<Box<T>, Self>;
        fn downcast_ref<T>(&self) -> Option<&T>; fn downcast_mut<T>(&mut self) -> Option<&mut T>;
    }
}
pub mod error {
    #[ontoscope_complete] pub trait Error: std::fmt::Debug + std::fmt::Display {
        fn source(&self) -> Option<&dyn Error>; fn cause(&self) -> Option<&dyn Error>; fn description(&self) -> &str;
        fn downcast<T>(self) -> Result<Box<T>, Self>; fn downcast_ref<T>(&self) -> Option<&T>; fn downcast_mut<T>(&mut self) -> Option<&mut T>;
    }
}
pub mod hash {
    #[ontoscope_complete] pub trait Hash { fn hash<H: Hasher>(&self, state: &mut H); fn hash_slice<H: Hasher>(items: &[Self], state: &mut H); }
    pub trait Hasher { fn finish(&self) -> u64; fn write(&mut self, bytes: &[u8]); }
}
pub mod fmt {
    pub type Result = std::result::Result<(), Error>;
    pub struct Error; pub struct Formatter {} pub struct Arguments {}
    #[ontoscope_complete] pub trait Debug { fn fmt(&self, f: &mut Formatter) -> Result; }
    #[ontoscope_complete] pub trait Display { fn fmt(&self, f: &mut Formatter) -> Result; }
    pub trait Write { fn write_str(&mut self, text: &str) -> Result; fn write_char(&mut self, letter: char) -> Result; fn write_fmt(&mut self, text: Arguments) -> Result; }
    impl Write for Formatter {}
    pub struct DebugStruct {}
    impl Formatter {
        pub fn debug_struct(&mut self, name: &str) -> DebugStruct; pub fn debug_tuple(&mut self, name: &str) -> DebugStruct;
        pub fn debug_list(&mut self) -> DebugStruct; pub fn debug_set(&mut self) -> DebugStruct; pub fn debug_map(&mut self) -> DebugStruct;
    }
    impl DebugStruct { pub fn field(&mut self) -> &mut Self; pub fn entry(&mut self) -> &mut Self; pub fn entries(&mut self) -> &mut Self; pub fn finish(&mut self) -> Result; }
}
pub mod io {
    pub type Result<T> = std::result::Result<T, Error>;
    pub struct Error {}
    pub mod prelude { pub use std::io::{BufRead, Read, Seek, Write}; }
    pub trait Read {
        fn read(&mut self, buffer: &mut [u8]) -> Result<usize>; fn read_exact(&mut self, buffer: &mut [u8]) -> Result<()>;
        fn read_to_end(&mut self, buffer: &mut Vec<u8>) -> Result<usize>; fn read_to_string(&mut self, buffer: &mut String) -> Result<usize>;
    }
    pub trait Write {
        fn write(&mut self, bytes: &[u8]) -> Result<usize>; fn write_all(&mut self, bytes: &[u8]) -> Result<()>;
        fn write_fmt(&mut self, text: std::fmt::Arguments) -> Result<()>; fn flush(&mut self) -> Result<()>;
    }
    pub trait BufRead: Read {
        fn fill_buf(&mut self) -> Result<&[u8]>; fn consume(&mut self, amount: usize);
        fn read_line(&mut self, line: &mut String) -> Result<usize>; fn lines(self) -> impl Iterator<Item = Result<String>>;
    }
    pub trait Seek { fn seek(&mut self, to: SeekFrom) -> Result<u64>; }
    pub struct BufReader<R> {} pub struct BufWriter<W> {} pub struct Cursor<T> {}
    impl<R> BufReader<R> { pub fn new(inner: R) -> BufReader<R>; pub fn get_ref(&self) -> &R; pub fn get_mut(&mut self) -> &mut R; pub fn into_inner(self) -> R; }
    impl<W> BufWriter<W> { pub fn new(inner: W) -> BufWriter<W>; pub fn get_ref(&self) -> &W; pub fn get_mut(&mut self) -> &mut W; }
    impl<T> Cursor<T> { pub fn new(inner: T) -> Cursor<T>; pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; }
    impl<R> BufRead for BufReader<R> {} impl<W> Write for BufWriter<W> {} impl<T> BufRead for Cursor<T> {} impl<T> Write for Cursor<T> {}
}
pub mod fs {
    pub struct File {}
    impl File { pub fn open<P>(path: P) -> std::io::Result<File>; pub fn create<P>(path: P) -> std::io::Result<File>; }
    impl std::io::Read for File {} impl std::io::Write for File {}
    pub fn read<P>(path: P) -> std::io::Result<Vec<u8>>; pub fn read_to_string<P>(path: P) -> std::io::Result<String>;
    pub fn write<P, C>(path: P, contents: C) -> std::io::Result<()>;
}
pub mod path {
    pub struct Path {} #[derive(Clone, Default)] pub struct PathBuf {}
    impl Path {
        pub fn new<S>(text: &S) -> &Path; pub fn join<P>(&self, path: P) -> PathBuf; pub fn parent(&self) -> Option<&Path>;
        pub fn to_path_buf(&self) -> PathBuf; pub fn to_owned(&self) -> PathBuf; pub fn to_str(&self) -> Option<&str>;
    }
    impl PathBuf { pub fn new() -> PathBuf; pub fn as_path(&self) -> &Path; pub fn push<P>(&mut self, path: P); }
    impl std::ops::Deref for PathBuf { type Target = Path; }
}
pub mod ffi { pub struct CStr {} }
pub mod num { pub struct Wrapping<T>(pub T); }
pub mod panic { pub struct AssertUnwindSafe<T>(pub T); pub fn catch_unwind<R>(f: fn() -> R) -> std::thread::Result<R>; }
}
