from project import ProjectCase

SHAPES = {"app/shapes/shape.h": "using Shape = OneKindOf<Point, Blob>;",
          "app/shapes/blob.h": 'static constexpr KindNames kNames{"blob", "blob:x,y"};'}

ASKING_WHICH_KIND = ["if (std::holds_alternative<Blob>(one)) return;",
                     "const auto* blob = std::get_if<Blob>(&one);",
                     "return std::get<Point>(one).x;",
                     "switch (entry.shape.index()) {",
                     "std::visit(draw, scene.shapeA());",
                     "if (areSameKind(one, Blob{})) return;",
                     'if (namesOf(one).id == "blob") return;']
ASKING_WHICH_TEST = ['#include "pairs/blob_blob/blob_blob.h"',
                     'if (test.profile().id != "blob-blob") return;',
                     "if (test.profile().measure == Measure::Gaps) return;"]


class Kinds(ProjectCase):
    def check(self, files):
        self.write(SHAPES | {f"app/{name}": "\n".join(lines) for name, lines in files.items()})
        return self.faults("check_kinds.py", "app")

    def test_shapes_and_pairs_may_ask(self):
        self.assertEqual(self.check({"shapes/a.cpp": ASKING_WHICH_KIND, "pairs/blob/a.cpp": ASKING_WHICH_TEST}), [])

    def test_others_may_make_a_shape_and_use_other_variants(self):
        self.assertEqual(self.check({"games/a.cpp": ["const Shape ball = Blob{1, 2};",
                                                     "const auto* flag = std::get_if<bool>(&fact.value);",
                                                     '#include "pairs/collide.h"',
                                                     "if (areSameKind(before, after)) return;",
                                                     "// No std::get<Blob> here."]}), [])

    def test_each_way_of_asking_is_named_with_its_line(self):
        faults = self.check({"ui/a.cpp": ASKING_WHICH_KIND, "ui/b.h": ASKING_WHICH_TEST})
        self.assertEqual([fault.split(";")[0] for fault in faults],
                         [f"app/ui/a.cpp:{line}: asks which kind a shape is" for line in range(1, 8)] +
                         [f"app/ui/b.h:{line}: asks which test it has" for line in range(1, 4)])
