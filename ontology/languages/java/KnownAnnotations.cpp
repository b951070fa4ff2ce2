#include "ontology/languages/java/KnownAnnotations.h"

#include <algorithm>

namespace ontoscope::java {

DeclFlags flagsOfAnnotation(Name annotation)
{
    static constexpr Name tests[]
        = { "Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory" };
    // Test frameworks, containers and bridges call these by reflection.
    static constexpr Name hooks[] = { "Before", "After", "BeforeEach", "AfterEach", "BeforeAll", "AfterAll",
        "BeforeClass", "AfterClass", "BeforeMethod", "AfterMethod", "BeforeTest", "AfterTest", "DataProvider",
        "Benchmark", "Bean", "Inject", "Autowired", "Provides", "PostConstruct", "PreDestroy", "EventListener",
        "Subscribe", "Scheduled", "ExceptionHandler", "RequestMapping", "GetMapping", "PostMapping", "PutMapping",
        "PatchMapping", "DeleteMapping", "GET", "POST", "PUT", "DELETE", "JsonCreator", "TaskAction",
        "JavascriptInterface", "Keep" };
    if (annotation == "Override")
        return DeclFlag::Override;
    if (annotation == "Complete") // Means something only in stubs.
        return DeclFlag::Complete;
    if (annotation == "Deprecated")
        return DeclFlag::Deprecated;
    if (std::ranges::contains(tests, annotation))
        return DeclFlag::Test;
    return std::ranges::contains(hooks, annotation) ? DeclFlag::EntryPoint : DeclFlags();
}

} // namespace ontoscope::java
