// Finding the pairs among spread-out shapes, beside Box2D building its tree and querying it for the same boxes.
#include <benchmark/benchmark.h>
#include <box2d/b2_dynamic_tree.h>

#include "scene/census.h"
#include "scene/crowd_editing.h"

namespace hitbox {
namespace {

/// Several, taken in turn: a processor learns every branch of one small crowd, which would flatter it.
std::vector<Scene> spreadOut(const benchmark::State& state) {
    std::vector<Scene> scenes(static_cast<size_t>(20'000 / state.range(0)));
    int seed = 0;
    for (Scene& scene : scenes) {
        scene.crowd = Crowd{};
        applyCrowdSettings(scene, {.recipe = {.kinds = CrowdKinds::Mixed, .seed = ++seed},
                                   .count = static_cast<size_t>(state.range(0))});
    }
    return scenes;
}

/// From the shapes to their colliding pairs, which is more than Box2D is asked for.
void searchPairs(benchmark::State& state, BroadPhase method) {
    const std::vector<Scene> scenes = spreadOut(state);
    std::vector<IndexPair> pairs;
    for (size_t turn = 0; state.KeepRunning(); ++turn) {
        pairs.clear();
        findCollidingPairs(scenes[turn % scenes.size()], {method}, [&](IndexPair pair) { pairs.push_back(pair); });
    }
    state.counters["pairs"] = static_cast<double>(pairs.size());
}

struct TreeQuery {
    int32 proxy = 0;
    std::vector<std::pair<int32, int32>> pairs;

    // NOLINTNEXTLINE(readability-identifier-naming): Box2D calls it by this name.
    bool QueryCallback(int32 other) {
        if (other > proxy) pairs.emplace_back(proxy, other);
        return true;
    }
};

void searchWithBox2d(benchmark::State& state) {
    std::vector<std::vector<b2AABB>> crowds;
    const auto point = [](Vec2 at) { return b2Vec2(static_cast<float>(at.x), static_cast<float>(at.y)); };
    for (const Scene& scene : spreadOut(state)) {
        std::vector<b2AABB>& boxes = crowds.emplace_back();
        for (const Bounds& box : searchBoxes(scene)) boxes.push_back({point(box.topLeft()), point(box.bottomRight())});
    }
    std::vector<int32> proxies(crowds.front().size());
    TreeQuery query;
    for (size_t turn = 0; state.KeepRunning(); ++turn) {
        const std::vector<b2AABB>& boxes = crowds[turn % crowds.size()];
        b2DynamicTree tree;
        query.pairs.clear();
        for (size_t index = 0; index < boxes.size(); ++index) proxies[index] = tree.CreateProxy(boxes[index], nullptr);
        for (size_t index = 0; index < boxes.size(); ++index) {
            query.proxy = proxies[index];
            tree.Query(&query, boxes[index]);
        }
    }
    state.counters["boxes that meet"] = static_cast<double>(query.pairs.size());
}

}  // namespace
}  // namespace hitbox

int main(int argc, char** argv) {
    using namespace hitbox;
    const std::vector<std::vector<int64_t>> counts{{500, 1000, 2000, 5000}};
    benchmark::RegisterBenchmark("Box2D's tree", searchWithBox2d)->ArgsProduct(counts);
    for (const BroadPhase method : kSoundBroadPhases)
        benchmark::RegisterBenchmark(std::string(nameOf(method)).c_str(), searchPairs, method)->ArgsProduct(counts);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
