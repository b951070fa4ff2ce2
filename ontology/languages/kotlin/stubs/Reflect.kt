package kotlin.reflect

interface KClass<T> { val java: Class<T>; val objectInstance: T?; val simpleName: String?; val qualifiedName: String? }
