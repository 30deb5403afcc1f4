import subprocess

from project import ROOT, ProjectCase

LINKS = {
    "geometry": "",
    "base": "",
    "shapes": "USES hitbox_geometry PRIVATE hitbox_base",
    "pairs": "USES hitbox_shapes",
    "platform": "USES hitbox_base",
    "ui/toolkit": "USES hitbox_platform",
    "ui/views": "USES hitbox_toolkit hitbox_pairs",
    "cli": "USES hitbox_views",
}


class Includes(ProjectCase):
    def check(self, files, links=LINKS):
        folders = "\n".join(f"add_subdirectory(app/{folder})" for folder in links)
        self.write({"CMakeLists.txt": f"""
            cmake_minimum_required(VERSION 3.25)
            project(Sample CXX)
            include("{ROOT}/cmake/module.cmake")
            {folders}
            hitbox_write_link_graph(${{PROJECT_SOURCE_DIR}}/app ${{PROJECT_BINARY_DIR}}/link_graph.tsv)"""})
        for folder, uses in links.items():
            self.write({f"app/{folder}/CMakeLists.txt": f"hitbox_module({folder.split('/')[-1]} {uses})",
                        f"app/{folder}/own.h": "#include <vector>",
                        f"app/{folder}/own.cpp": f'#include "{folder}/own.h"'})
        self.write({f"app/{name}": text for name, text in files.items()})
        subprocess.run(["cmake", "-G", "Ninja", "-B", "build", "-DCMAKE_CXX_COMPILER_FORCED=ON"], cwd=self.root,
                       stdout=subprocess.DEVNULL, check=True)
        return self.faults("check_includes.py", "app", "build/link_graph.tsv")

    def test_a_module_may_include_what_it_links_and_what_that_passes_on(self):
        self.assertEqual(self.check({"pairs/rect_rect/test.h": '#include "geometry/own.h"\n#include "pairs/own.h"',
                                     "shapes/rect.h": '#include "base/own.h"\n// #include "pairs/own.h"',
                                     "ui/toolkit/draw.h": "#include <imgui.h>",
                                     "ui/views/view.h": '#include "ui/toolkit/draw.h"'}), [])

    def test_an_include_against_the_links_fails_however_it_is_written(self):
        self.assertEqual(self.check({"shapes/a.h": '\n#include "pairs/own.h"',
                                     "shapes/b.h": '#  include "../pairs/own.h"',
                                     "pairs/c.h": "#include <base/own.h>",
                                     "ui/toolkit/d.h": '#include "ui/views/own.h"'}),
                         ["app/pairs/c.h:1: includes base/own.h, but pairs does not link base",
                          "app/shapes/a.h:2: includes pairs/own.h, but shapes does not link pairs",
                          "app/shapes/b.h:1: includes ../pairs/own.h, but shapes does not link pairs",
                          "app/ui/toolkit/d.h:1: includes ui/views/own.h, but ui/toolkit does not link ui/views"])

    def test_a_new_module_needs_only_its_links(self):
        files = {"trace/step.h": '#include "shapes/own.h"'}
        self.assertEqual(self.check(files),
                         ["app/trace/step.h:1: this file is in no module; give its folder a hitbox_module()"])
        self.assertEqual(self.check(files, {**LINKS, "trace": "USES hitbox_shapes"}), [])

    def test_geometry_has_only_the_standard_library_whatever_it_links(self):
        headers = ["fmt/core.h", "unistd.h", "base/own.h"]
        faults = self.check({"geometry/hull.h": "\n".join(f"#include <{header}>" for header in [*headers, "cmath"])},
                            {**LINKS, "geometry": "USES hitbox_base"})
        self.assertEqual(faults, [f"app/geometry/hull.h:{line}: includes {header}, but geometry may use only the "
                                  "standard library" for line, header in enumerate(headers, start=1)])

    def test_imgui_is_seen_neither_directly_nor_through_a_header(self):
        self.assertEqual(self.check({"platform/fonts.h": '#include <imgui.h>\n#include "platform/host.h"',
                                     "platform/host.h": '#include "platform/fonts.h"',
                                     "cli/main.h": '#include "platform/host.h"',
                                     "pairs/figure.h": "#include <imgui_internal.h>"}),
                         ["app/cli/main.h:1: includes platform/host.h, but only platform and ui may see ImGui",
                          "app/pairs/figure.h:1: includes imgui_internal.h, but only platform and ui may see ImGui"])
