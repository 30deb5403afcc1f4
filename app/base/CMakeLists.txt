hitbox_module(base USES dep::fmt PRIVATE dep::toml dep::utf8proc)
set_source_files_properties(toml_parse.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
