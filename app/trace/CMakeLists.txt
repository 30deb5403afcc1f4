hitbox_module(trace USES hitbox_geometry hitbox_base PRIVATE dep::boost)
# Boost is slow to compile, so it is kept to one file that seldom changes.
set_source_files_properties(exact.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
