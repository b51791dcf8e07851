// The part of Rust's standard library through which types flow, as signatures alone.
// References are left out, since the extractor describes each as what it refers to,
// and so are most parameters that no result depends on.
use self::std::{cmp::Ordering, iter::Peekable, ops::{Deref, Try}, borrow::Cow};

pub struct bool; pub struct char; pub struct str; pub struct f32; pub struct f64;
pub struct u8; pub struct u16; pub struct u32; pub struct u64; pub struct u128; pub struct usize;
pub struct i8; pub struct i16; pub struct i32; pub struct i64; pub struct i128; pub struct isize;

// Sized stands for the blanket implementations that every type has.
pub trait Sized {
    fn clone(self) -> Self; fn to_owned(self) -> Self; fn to_string(self) -> String;
    fn into<T>(self) -> T; fn try_into<T, E>(self) -> Result<T, E>;
}
pub trait Clone { fn clone(self) -> Self; fn to_owned(self) -> Self; }
pub trait Copy: Clone {}
pub trait Default { fn default() -> Self; }
pub trait Drop { fn drop(self); }
pub trait From<T> { fn from(value: T) -> Self; }
pub trait Into<T> { fn into(self) -> T; }
pub trait TryFrom<T> { fn try_from(value: T) -> Result<Self, Self::Error>; }
pub trait AsRef<T> { fn as_ref(self) -> T; }
pub trait AsMut<T> { fn as_mut(self) -> T; }
pub trait ToString { fn to_string(self) -> String; }
pub trait PartialEq { fn eq(self) -> bool; fn ne(self) -> bool; }
pub trait Eq: PartialEq {}
pub trait PartialOrd { fn partial_cmp(self) -> Option<Ordering>; }
pub trait Ord: PartialOrd { fn cmp(self) -> Ordering; fn max(self) -> Self; fn min(self) -> Self; }
pub trait Extend<T> { fn extend(self); }
pub trait FromIterator<T> { fn from_iter() -> Self; }
pub fn drop();

pub fn Some<T>(value: T) -> Option<T>;
pub fn Ok<T, E>(value: T) -> Result<T, E>;
pub fn Err<T, E>(error: E) -> Result<T, E>;

#[derive(Clone)]
pub enum Option<T> { None, Some(T) }
impl<T> Try for Option<T> { type Success = T; }
impl<T> IntoIterator for Option<T> { type Item = T; }
impl<T> Option<T> {
    fn unwrap(self) -> T; fn expect(self) -> T; fn unwrap_or(self) -> T; fn unwrap_or_else(self) -> T;
    fn unwrap_or_default(self) -> T; fn unwrap_unchecked(self) -> T;
    fn insert(self) -> T; fn get_or_insert(self) -> T; fn get_or_insert_with(self) -> T;
    fn as_ref(self) -> Self; fn as_mut(self) -> Self; fn as_deref(self) -> Self; fn as_deref_mut(self) -> Self;
    fn cloned(self) -> Self; fn copied(self) -> Self; fn take(self) -> Self; fn replace(self) -> Self;
    fn or(self) -> Self; fn or_else(self) -> Self; fn flatten(self) -> T;
    fn filter(self, f: fn(T)) -> Self; fn inspect(self, f: fn(T)) -> Self;
    fn is_some_and(self, f: fn(T)) -> bool; fn is_none_or(self, f: fn(T)) -> bool;
    fn map<U>(self, f: fn(T) -> U) -> Option<U>; fn and_then<U>(self, f: fn(T) -> U) -> U;
    fn map_or<U>(self, default: U, f: fn(T) -> U) -> U; fn map_or_else<U>(self, default: fn() -> U, f: fn(T) -> U) -> U;
    fn ok_or<E>(self, error: E) -> Result<T, E>; fn ok_or_else<E>(self, f: fn() -> E) -> Result<T, E>;
    fn zip<U>(self, other: Option<U>) -> Option<(T, U)>; fn transpose<E>(self) -> Result<Option<T::Success>, E>;
    fn iter(self) -> impl Iterator<Item = T>; fn iter_mut(self) -> impl Iterator<Item = T>;
}

#[derive(Clone)]
pub enum Result<T, E> { Ok(T), Err(E) }
impl<T, E> Try for Result<T, E> { type Success = T; }
impl<T, E> IntoIterator for Result<T, E> { type Item = T; }
impl<T, E> Result<T, E> {
    fn unwrap(self) -> T; fn expect(self) -> T; fn unwrap_or(self) -> T; fn unwrap_or_default(self) -> T;
    fn unwrap_or_else(self, f: fn(E)) -> T; fn unwrap_err(self) -> E; fn expect_err(self) -> E;
    fn ok(self) -> Option<T>; fn err(self) -> Option<E>; fn as_ref(self) -> Self; fn as_mut(self) -> Self;
    fn inspect(self, f: fn(T)) -> Self; fn inspect_err(self, f: fn(E)) -> Self; fn is_ok_and(self, f: fn(T)) -> bool;
    fn map<U>(self, f: fn(T) -> U) -> Result<U, E>; fn map_err<F>(self, f: fn(E) -> F) -> Result<T, F>;
    fn map_or<U>(self, default: U, f: fn(T) -> U) -> U;
    fn and_then<U>(self, f: fn(T) -> Result<U, E>) -> Result<U, E>; fn or_else<F>(self, f: fn(E) -> Result<T, F>) -> Result<T, F>;
    fn transpose(self) -> Option<Result<T::Success, E>>;
    // Most programs add these through a crate for errors.
    fn context<F>(self) -> Result<T, F>; fn with_context<F>(self) -> Result<T, F>;
}

pub trait IntoIterator { type Item; fn into_iter(self) -> impl Iterator<Item = Self::Item>; }
pub trait Iterator: IntoIterator {
    fn next(self) -> Option<Self::Item>; fn next_back(self) -> Option<Self::Item>; fn nth(self) -> Option<Self::Item>;
    fn last(self) -> Option<Self::Item>; fn max(self) -> Option<Self::Item>; fn min(self) -> Option<Self::Item>;
    fn by_ref(self) -> Self; fn peekable(self) -> Peekable<Self>; fn collect<B>(self) -> B; fn sum<S>(self) -> S; fn count(self) -> usize;
    fn rev(self) -> impl Iterator<Item = Self::Item>; fn cloned(self) -> impl Iterator<Item = Self::Item>;
    fn copied(self) -> impl Iterator<Item = Self::Item>; fn skip(self) -> impl Iterator<Item = Self::Item>;
    fn take(self) -> impl Iterator<Item = Self::Item>; fn chain(self) -> impl Iterator<Item = Self::Item>;
    fn step_by(self) -> impl Iterator<Item = Self::Item>; fn fuse(self) -> impl Iterator<Item = Self::Item>;
    fn cycle(self) -> impl Iterator<Item = Self::Item>;
    fn flatten(self) -> impl Iterator<Item = <Self::Item>::Item>;
    fn enumerate(self) -> impl Iterator<Item = (usize, Self::Item)>;
    fn zip<U>(self, other: U) -> impl Iterator<Item = (Self::Item, U::Item)>;
    fn map<B>(self, f: fn(Self::Item) -> B) -> impl Iterator<Item = B>;
    fn filter_map<B>(self, f: fn(Self::Item) -> B) -> impl Iterator<Item = B::Item>;
    fn map_while<B>(self, f: fn(Self::Item) -> B) -> impl Iterator<Item = B::Item>;
    fn flat_map<B>(self, f: fn(Self::Item) -> B) -> impl Iterator<Item = B::Item>;
    fn filter(self, f: fn(Self::Item)) -> impl Iterator<Item = Self::Item>;
    fn inspect(self, f: fn(Self::Item)) -> impl Iterator<Item = Self::Item>;
    fn take_while(self, f: fn(Self::Item)) -> impl Iterator<Item = Self::Item>;
    fn skip_while(self, f: fn(Self::Item)) -> impl Iterator<Item = Self::Item>;
    fn find(self, f: fn(Self::Item)) -> Option<Self::Item>; fn rfind(self, f: fn(Self::Item)) -> Option<Self::Item>;
    fn max_by_key(self, f: fn(Self::Item)) -> Option<Self::Item>; fn min_by_key(self, f: fn(Self::Item)) -> Option<Self::Item>;
    fn max_by(self, f: fn(Self::Item, Self::Item)) -> Option<Self::Item>; fn min_by(self, f: fn(Self::Item, Self::Item)) -> Option<Self::Item>;
    fn reduce(self, f: fn(Self::Item, Self::Item)) -> Option<Self::Item>;
    fn find_map<B>(self, f: fn(Self::Item) -> B) -> B; fn try_for_each<R>(self, f: fn(Self::Item) -> R) -> R;
    fn position(self, f: fn(Self::Item)) -> Option<usize>; fn rposition(self, f: fn(Self::Item)) -> Option<usize>;
    fn any(self, f: fn(Self::Item)) -> bool; fn all(self, f: fn(Self::Item)) -> bool; fn for_each(self, f: fn(Self::Item));
    fn fold<B>(self, start: B, f: fn(B, Self::Item) -> B) -> B; fn try_fold<B, R>(self, start: B, f: fn(B, Self::Item) -> R) -> R;
    fn partition(self, f: fn(Self::Item)) -> (Vec<Self::Item>, Vec<Self::Item>);
}
pub trait DoubleEndedIterator: Iterator {}
pub trait ExactSizeIterator: Iterator { fn len(self) -> usize; }

#[derive(Clone)]
pub struct slice<T>;
impl<T> IntoIterator for slice<T> { type Item = T; }
impl<T> slice<T> {
    fn index(self) -> T; fn len(self) -> usize; fn is_empty(self) -> bool; fn to_vec(self) -> Vec<T>; fn into_vec(self) -> Vec<T>;
    fn as_ref(self) -> Self; fn as_slice(self) -> Self; fn as_mut_slice(self) -> Self;
    fn get(self) -> Option<T>; fn get_mut(self) -> Option<T>; fn get_unchecked(self) -> T;
    fn first(self) -> Option<T>; fn first_mut(self) -> Option<T>; fn last(self) -> Option<T>; fn last_mut(self) -> Option<T>;
    fn iter(self) -> std::slice::Iter<T>; fn iter_mut(self) -> std::slice::Iter<T>;
    fn chunks(self) -> impl Iterator<Item = Self>; fn chunks_exact(self) -> impl Iterator<Item = Self>;
    fn chunks_mut(self) -> impl Iterator<Item = Self>; fn windows(self) -> impl Iterator<Item = Self>;
    fn split_at(self) -> (Self, Self); fn split_at_mut(self) -> (Self, Self);
    fn split_first(self) -> Option<(T, Self)>; fn split_last(self) -> Option<(T, Self)>;
    fn sort_by(self, f: fn(T, T)); fn sort_unstable_by(self, f: fn(T, T));
    fn sort_by_key(self, f: fn(T)); fn sort_unstable_by_key(self, f: fn(T)); fn sort_by_cached_key(self, f: fn(T));
    fn binary_search_by(self, f: fn(T)) -> Result<usize, usize>; fn binary_search_by_key<K>(self, key: K, f: fn(T)) -> Result<usize, usize>;
    fn partition_point(self, f: fn(T)) -> usize;
}

#[derive(Clone, Default)]
pub struct Vec<T>;
impl<T> Deref for Vec<T> { type Target = [T]; }
impl<T> IntoIterator for Vec<T> { type Item = T; }
impl<T> Vec<T> {
    fn new() -> Self; fn with_capacity() -> Self; fn from(items: impl IntoIterator<Item = T>) -> Self;
    fn push(self); fn insert(self); fn clear(self); fn truncate(self); fn reserve(self); fn resize(self); fn dedup(self);
    fn append(self); fn extend(self); fn extend_from_slice(self); fn shrink_to_fit(self);
    fn len(self) -> usize; fn capacity(self) -> usize; fn is_empty(self) -> bool;
    fn pop(self) -> Option<T>; fn remove(self) -> T; fn swap_remove(self) -> T; fn split_off(self) -> Self;
    fn drain(self) -> impl Iterator<Item = T>; fn into_boxed_slice(self) -> Box<[T]>;
    fn retain(self, f: fn(T)); fn retain_mut(self, f: fn(T)); fn dedup_by_key(self, f: fn(T)); fn dedup_by(self, f: fn(T, T));
}

impl str {
    fn to_string(self) -> String; fn to_owned(self) -> String; fn to_lowercase(self) -> String; fn to_uppercase(self) -> String;
    fn replace(self) -> String; fn repeat(self) -> String; fn as_bytes(self) -> [u8]; fn len(self) -> usize;
    fn trim(self) -> str; fn trim_start(self) -> str; fn trim_end(self) -> str;
    fn trim_matches(self) -> str; fn trim_start_matches(self) -> str; fn trim_end_matches(self) -> str;
    fn strip_prefix(self) -> Option<str>; fn strip_suffix(self) -> Option<str>; fn get(self) -> Option<str>;
    fn split_once(self) -> Option<(str, str)>; fn rsplit_once(self) -> Option<(str, str)>; fn split_at(self) -> (str, str);
    fn split(self) -> impl Iterator<Item = str>; fn splitn(self) -> impl Iterator<Item = str>; fn rsplit(self) -> impl Iterator<Item = str>;
    fn lines(self) -> impl Iterator<Item = str>; fn split_whitespace(self) -> impl Iterator<Item = str>;
    fn chars(self) -> impl Iterator<Item = char>; fn char_indices(self) -> impl Iterator<Item = (usize, char)>;
    fn bytes(self) -> impl Iterator<Item = u8>; fn find(self) -> Option<usize>; fn parse<F>(self) -> Result<F, F::Err>;
}
impl bool { fn then<T>(self, f: fn() -> T) -> Option<T>; fn then_some<T>(self, value: T) -> Option<T>; }

#[derive(Clone, Default)]
pub struct String;
impl Deref for String { type Target = str; }
impl String {
    fn new() -> Self; fn with_capacity() -> Self; fn from() -> Self; fn from_utf8<E>() -> Result<Self, E>; fn from_utf8_lossy() -> Cow<str>;
    fn as_str(self) -> str; fn into_bytes(self) -> Vec<u8>; fn pop(self) -> Option<char>;
    fn push(self); fn push_str(self); fn insert(self); fn insert_str(self); fn clear(self); fn truncate(self); fn extend(self);
}

pub trait Pointer<T>: Clone { fn new(value: T) -> Self; fn as_ref(self) -> T; fn as_mut(self) -> T; fn deref(self) -> T; }
pub struct Box<T>;
impl<T> Pointer<T> for Box<T> {}
impl<T> Deref for Box<T> { type Target = T; }
impl<T> Box<T> { fn new(value: T) -> Self; fn pin(value: T) -> std::pin::Pin<Self>; fn leak(b: Self) -> T; fn into_raw(b: Self) -> T; fn from_raw(p: T) -> Self; }

pub mod std {
    pub mod boxed { pub use crate::Box; }
    pub mod clone { pub use crate::Clone; }
    pub mod convert { pub use crate::{AsMut, AsRef, From, Into, TryFrom}; }
    pub mod default { pub use crate::Default; }
    pub mod option { pub use crate::Option; }
    pub mod result { pub use crate::Result; }
    pub mod string { pub use crate::{String, ToString}; }
    pub mod vec {
        pub use crate::Vec;
        pub struct IntoIter<T>;
        impl<T> Iterator for IntoIter<T> { type Item = T; }
    }
    pub mod slice {
        pub use self::Iter as IterMut;
        #[derive(Clone)]
        pub struct Iter<T>;
        impl<T> Iterator for Iter<T> { type Item = T; }
    }
    pub mod str {
        pub trait FromStr { fn from_str() -> Result<Self, Self::Err>; }
        pub fn from_utf8<E>() -> Result<str, E>;
    }
    pub mod cmp {
        pub use crate::{Eq, Ord, PartialEq, PartialOrd};
        pub enum Ordering {}
        pub fn max<T>(a: T, b: T) -> T; pub fn min<T>(a: T, b: T) -> T;
    }
    pub mod mem { pub fn take<T>(place: T) -> T; pub fn replace<T>(place: T, value: T) -> T; }
    pub mod future { pub trait Future { type Output; } }
    pub mod ops {
        pub use crate::Drop;
        pub trait Deref { fn deref(self) -> Self::Target; }
        pub trait Try {}
        pub struct Range<T> { pub start: T, pub end: T }
        impl<T> Iterator for Range<T> { type Item = T; }
    }
    pub mod iter {
        pub use crate::{DoubleEndedIterator, ExactSizeIterator, Extend, FromIterator, IntoIterator, Iterator};
        pub struct Peekable<I>;
        impl<I> Iterator for Peekable<I> { type Item = I::Item; }
        impl<I> Peekable<I> {
            fn peek(self) -> Option<I::Item>; fn peek_mut(self) -> Option<I::Item>; fn next_if(self, f: fn(I::Item)) -> Option<I::Item>;
        }
        pub fn once<T>(value: T) -> impl Iterator<Item = T>; pub fn repeat<T>(value: T) -> impl Iterator<Item = T>;
        pub fn from_fn<T>(f: fn() -> Option<T>) -> impl Iterator<Item = T>;
        pub fn successors<T>(first: Option<T>, f: fn(T)) -> impl Iterator<Item = T>;
    }
    pub mod borrow {
        pub trait Borrow<T> { fn borrow(self) -> T; }
        #[derive(Clone)]
        pub enum Cow<T> { Borrowed(T), Owned(T) }
        impl<T> crate::Deref for Cow<T> { type Target = T; }
        impl<T> Cow<T> { fn as_ref(self) -> T; fn into_owned(self) -> T; fn to_mut(self) -> T; }
    }
    pub mod pin {
        pub struct Pin<P>;
        impl<P> crate::Deref for Pin<P> { type Target = P; }
        impl<P> Pin<P> { fn new(p: P) -> Self; fn new_unchecked(p: P) -> Self; fn as_mut(self) -> Self; fn as_ref(self) -> Self; fn get_mut(self) -> P; }
    }
    pub mod rc {
        pub struct Rc<T>;
        impl<T> Pointer<T> for Rc<T> {}
        impl<T> crate::Deref for Rc<T> { type Target = T; }
        impl<T> Rc<T> { fn new(value: T) -> Self; fn make_mut(this: Self) -> T; fn get_mut(this: Self) -> Option<T>; fn downgrade(this: Self) -> Weak<T>; }
        pub struct Weak<T>;
        impl<T> Weak<T> { fn upgrade(self) -> Option<Rc<T>>; }
    }
    pub mod cell {
        pub use self::Ref as RefMut;
        pub use crate::std::sync::{LazyLock as LazyCell, OnceLock as OnceCell};
        pub struct Cell<T>;
        impl<T> Cell<T> { fn new(value: T) -> Self; fn get(self) -> T; fn take(self) -> T; fn replace(self) -> T; }
        pub struct RefCell<T>;
        impl<T> RefCell<T> {
            fn new(value: T) -> Self; fn borrow(self) -> Ref<T>; fn borrow_mut(self) -> Ref<T>; fn get_mut(self) -> T; fn into_inner(self) -> T;
        }
        pub struct Ref<T>;
        impl<T> crate::Deref for Ref<T> { type Target = T; }
    }
    pub mod sync {
        pub use self::{MutexGuard as RwLockReadGuard, MutexGuard as RwLockWriteGuard};
        pub struct Arc<T>;
        impl<T> Pointer<T> for Arc<T> {}
        impl<T> crate::Deref for Arc<T> { type Target = T; }
        impl<T> Arc<T> { fn new(value: T) -> Self; fn make_mut(this: Self) -> T; fn downgrade(this: Self) -> Weak<T>; }
        pub struct Weak<T>;
        impl<T> Weak<T> { fn upgrade(self) -> Option<Arc<T>>; }
        pub struct Mutex<T>;
        impl<T> Mutex<T> { fn new(value: T) -> Self; fn lock<E>(self) -> Result<MutexGuard<T>, E>; fn into_inner<E>(self) -> Result<T, E>; }
        pub struct RwLock<T>;
        impl<T> RwLock<T> { fn new(value: T) -> Self; fn read<E>(self) -> Result<MutexGuard<T>, E>; fn write<E>(self) -> Result<MutexGuard<T>, E>; }
        pub struct MutexGuard<T>;
        impl<T> crate::Deref for MutexGuard<T> { type Target = T; }
        pub struct OnceLock<T>;
        impl<T> OnceLock<T> { fn get(self) -> Option<T>; fn get_or_init(self) -> T; }
        pub struct LazyLock<T>;
        impl<T> crate::Deref for LazyLock<T> { type Target = T; }
        pub mod mpsc {
            pub struct Sender<T>;
            pub fn channel<T>() -> (Sender<T>, Receiver<T>);
            pub struct Receiver<T>;
            impl<T> IntoIterator for Receiver<T> { type Item = T; }
            impl<T> Receiver<T> { fn recv<E>(self) -> Result<T, E>; fn try_recv<E>(self) -> Result<T, E>; fn iter(self) -> impl Iterator<Item = T>; }
        }
    }
    pub mod thread {
        pub struct JoinHandle<T>;
        impl<T> JoinHandle<T> { fn join<E>(self) -> Result<T, E>; }
        pub fn spawn<T>(f: fn() -> T) -> JoinHandle<T>;
    }
    pub mod fmt {
        pub type Result = crate::Result<(), Error>;
        pub struct Error;
    }
    pub mod io {
        pub type Result<T> = crate::Result<T, Error>;
        pub struct Error;
    }
    pub mod path {
        pub struct Path;
        impl Path {
            fn new() -> Path; fn join(self) -> PathBuf; fn to_path_buf(self) -> PathBuf; fn parent(self) -> Option<Path>;
            fn to_str(self) -> Option<str>; fn as_ref(self) -> Path; fn strip_prefix<E>(self) -> Result<Path, E>;
        }
        #[derive(Clone)]
        pub struct PathBuf;
        impl crate::Deref for PathBuf { type Target = Path; }
        impl PathBuf { fn new() -> Self; fn from() -> Self; fn as_path(self) -> Path; fn push(self); fn pop(self) -> bool; }
    }
    pub mod collections {
        pub use self::hash_map as btree_map;
        pub use self::hash_set as btree_set;
        pub mod hash_map {
            pub use self::{Iter as IntoIter, Iter as IterMut, Keys as IntoKeys, Values as IntoValues, Values as ValuesMut};
            pub use super::{BTreeMap, Entry, HashMap};
            pub struct Iter<K, V>;
            impl<K, V> Iterator for Iter<K, V> { type Item = (K, V); }
            pub struct Keys<K, V>;
            impl<K, V> Iterator for Keys<K, V> { type Item = K; }
            pub struct Values<K, V>;
            impl<K, V> Iterator for Values<K, V> { type Item = V; }
        }
        pub mod hash_set { pub use crate::std::{collections::{BTreeSet, HashSet}, slice::{Iter, Iter as IntoIter}}; }
        pub trait Map<K, V>: Clone + Default + IntoIterator<Item = (K, V)> {
            fn new() -> Self; fn with_capacity() -> Self; fn index(self) -> V; fn entry(self) -> Entry<K, V>;
            fn get(self) -> Option<V>; fn get_mut(self) -> Option<V>; fn insert(self) -> Option<V>; fn remove(self) -> Option<V>;
            fn pop_first(self) -> Option<(K, V)>; fn pop_last(self) -> Option<(K, V)>; fn remove_entry(self) -> Option<(K, V)>;
            fn first_key_value(self) -> Option<(K, V)>; fn last_key_value(self) -> Option<(K, V)>; fn get_key_value(self) -> Option<(K, V)>;
            fn iter(self) -> impl Iterator<Item = (K, V)>; fn iter_mut(self) -> impl Iterator<Item = (K, V)>;
            fn drain(self) -> impl Iterator<Item = (K, V)>; fn range(self) -> impl Iterator<Item = (K, V)>;
            fn keys(self) -> impl Iterator<Item = K>; fn into_keys(self) -> impl Iterator<Item = K>; fn retain(self, f: fn(K, V));
            fn values(self) -> impl Iterator<Item = V>; fn values_mut(self) -> impl Iterator<Item = V>; fn into_values(self) -> impl Iterator<Item = V>;
        }
        pub struct HashMap<K, V>;
        impl<K, V> Map<K, V> for HashMap<K, V> {}
        pub struct BTreeMap<K, V>;
        impl<K, V> Map<K, V> for BTreeMap<K, V> {}
        pub enum Entry<K, V> { Occupied(Entry<K, V>), Vacant(Entry<K, V>) }
        impl<K, V> Entry<K, V> {
            fn or_insert(self) -> V; fn or_insert_with(self) -> V; fn or_default(self) -> V; fn and_modify(self, f: fn(V)) -> Self;
            fn key(self) -> K; fn get(self) -> V; fn get_mut(self) -> V; fn into_mut(self) -> V; fn insert(self) -> V;
        }
        pub trait Collection<T>: Clone + Default + IntoIterator<Item = T> {
            fn new() -> Self; fn with_capacity() -> Self; fn index(self) -> T; fn retain(self, f: fn(T));
            fn iter(self) -> impl Iterator<Item = T>; fn iter_mut(self) -> impl Iterator<Item = T>; fn drain(self) -> impl Iterator<Item = T>;
            fn get(self) -> Option<T>; fn get_mut(self) -> Option<T>; fn pop(self) -> Option<T>; fn peek(self) -> Option<T>;
            fn front(self) -> Option<T>; fn back(self) -> Option<T>; fn front_mut(self) -> Option<T>; fn back_mut(self) -> Option<T>;
            fn pop_front(self) -> Option<T>; fn pop_back(self) -> Option<T>; fn first(self) -> Option<T>; fn last(self) -> Option<T>;
        }
        pub struct HashSet<T>;
        impl<T> Collection<T> for HashSet<T> {}
        pub struct BTreeSet<T>;
        impl<T> Collection<T> for BTreeSet<T> {}
        pub struct VecDeque<T>;
        impl<T> Collection<T> for VecDeque<T> {}
        pub struct BinaryHeap<T>;
        impl<T> Collection<T> for BinaryHeap<T> {}
    }
}
