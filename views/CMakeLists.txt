ontoscope_add_layer(views FOLDER . MOC
    PUBLIC ontoscope_engine Qt6::Concurrent Qt6::Svg Qt6::Widgets KF6::SyntaxHighlighting)
