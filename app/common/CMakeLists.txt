devs_sources(sources .)
devs_gui_library(devs_common ${sources})
target_link_libraries(devs_common PRIVATE Qt6::Svg)

file(GLOB_RECURSE icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(devs_common icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(devs_common manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
