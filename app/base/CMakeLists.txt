hitbox_module(base USES dep::fmt PRIVATE dep::toml dep::utf8proc)
set_source_files_properties(toml_parse.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
hitbox_embed_translations(hitbox_base catalogueFiles ${catalogues})
