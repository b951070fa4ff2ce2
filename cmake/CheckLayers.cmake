# cmake -DROOT=FOLDER -P CheckLayers.cmake
# Fails if a file includes a header from a layer that is not below its own.
set(ontology_uses "ontology")
set(engine_uses "ontology|engine")
set(lsp_uses "ontology|engine|lsp")
set(mcp_uses "ontology|engine|lsp/rpc|mcp")
set(views_uses "ontology|engine|views")
set(app_uses "ontology|engine|lsp|mcp|views|app")

# Libraries that a layer must not know of.
set(ontology_avoids "Q|git2")
set(engine_avoids "QtWidgets|QWidget|QtGui")

foreach(layer IN ITEMS ontology engine lsp mcp views app)
    file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/${layer}/*.cpp" "${ROOT}/${layer}/*.h")
    list(FILTER files EXCLUDE REGEX "/stubs/")
    foreach(file IN LISTS files)
        file(STRINGS "${ROOT}/${file}" includes REGEX "^#include ")
        foreach(include IN LISTS includes)
            if(include MATCHES "^#include \"" AND NOT include MATCHES "\"(${${layer}_uses})/|\\.moc\"")
                message(SEND_ERROR "${file}: ${include}: ${layer} may include only ${${layer}_uses}, from the root")
            elseif(${layer}_avoids AND include MATCHES "<(${${layer}_avoids})")
                message(SEND_ERROR "${file}: ${include}: ${layer} must not use this library")
            endif()
        endforeach()
    endforeach()
endforeach()
