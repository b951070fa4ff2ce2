package kotlin

// The rest of what every file imports. The type is not declared, so each name is external, and so are its members.
typealias AbstractIterator=X; typealias AccessDeniedException=X; typealias AnnotationRetention=X; typealias AnnotationTarget=X
typealias BooleanIterator=X; typealias BuilderInference=X; typealias ByteIterator=X; typealias CharCategory=X; typealias CharDirectionality=X
typealias CharIterator=X; typealias CharProgression=X; typealias CharacterCodingException=X; typealias Charsets=X
typealias ClosedFloatingPointRange=X; typealias ConsistentCopyVisibility=X; typealias ContextFunctionTypeParams=X; typealias DEFAULT_BUFFER_SIZE=X
typealias DeepRecursiveFunction=X; typealias DeepRecursiveScope=X; typealias DeprecatedSinceKotlin=X; typealias DeprecationLevel=X
typealias DoubleIterator=X; typealias DslMarker=X; typealias ExperimentalContextParameters=X; typealias ExperimentalMultiplatform=X
typealias ExperimentalStdlibApi=X; typealias ExperimentalSubclassOptIn=X; typealias ExperimentalUnsignedTypes=X
typealias ExperimentalVersionOverloading=X; typealias ExposedCopyVisibility=X; typealias ExtensionFunctionType=X
typealias FileAlreadyExistsException=X; typealias FileTreeWalk=X; typealias FileWalkDirection=X; typealias FloatIterator=X; typealias Function=X
typealias Function0=X; typealias Function1=X; typealias Function2=X; typealias Function3=X; typealias Function4=X; typealias Function5=X
typealias Function6=X; typealias Grouping=X; typealias HexFormat=X; typealias IgnorableReturnValue=X
typealias ImplicitlyActualizedByJvmDeclaration=X; typealias IntIterator=X; typealias IntroducedAt=X; typealias JvmDefault=X
typealias JvmDefaultWithCompatibility=X; typealias JvmDefaultWithoutCompatibility=X; typealias JvmExposeBoxed=X; typealias JvmField=X
typealias JvmInline=X; typealias JvmMultifileClass=X; typealias JvmName=X; typealias JvmOverloads=X; typealias JvmRecord=X; typealias JvmRepeatable=X
typealias JvmSerializableLambda=X; typealias JvmStatic=X; typealias JvmSuppressWildcards=X; typealias JvmSynthetic=X; typealias JvmWildcard=X
typealias KotlinNullPointerException=X; typealias KotlinReflectionNotSupportedError=X; typealias KotlinVersion=X; typealias LazyThreadSafetyMode=X
typealias LongIterator=X; typealias LongProgression=X; typealias MatchGroupCollection=X; typealias MatchNamedGroupCollection=X; typealias Metadata=X
typealias MustBeDocumented=X; typealias MustUseReturnValues=X; typealias NoSuchFileException=X; typealias NoWhenBranchMatchedException=X
typealias NotImplementedError=X; typealias OnErrorAction=X; typealias OpenEndRange=X; typealias OptIn=X; typealias OptionalExpectation=X
typealias OverloadResolutionByLambdaReturnType=X; typealias ParameterName=X; typealias PublishedApi=X; typealias PurelyImplements=X
typealias RandomAccess=X; typealias RegexOption=X; typealias Repeatable=X; typealias ReplaceWith=X; typealias RequiresOptIn=X; typealias Retention=X
typealias ShortIterator=X; typealias SinceKotlin=X; typealias Strictfp=X; typealias SubclassOptInRequired=X; typealias Suppress=X
typealias Synchronized=X; typealias Target=X; typealias Throws=X; typealias Transient=X; typealias TypeCastException=X; typealias Typography=X
typealias UByte=X; typealias UByteArray=X; typealias UInt=X; typealias UIntArray=X; typealias UIntProgression=X; typealias UIntRange=X
typealias ULong=X; typealias ULongArray=X; typealias ULongProgression=X; typealias ULongRange=X; typealias UShort=X; typealias UShortArray=X
typealias UninitializedPropertyAccessException=X; typealias UnsafeVariance=X; typealias Volatile=X; typealias charset=X; typealias compareValues=X
typealias compareValuesBy=X; typealias context=X; typealias contextOf=X; typealias createTempDir=X; typealias createTempFile=X
typealias ubyteArrayOf=X; typealias uintArrayOf=X; typealias ulongArrayOf=X; typealias ushortArrayOf=X
