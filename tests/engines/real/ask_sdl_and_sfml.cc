// Answers the pairs in pairs.txt with the real SDL2 and SFML. See record.py.
// It is no .cpp, since the build and the linter run without their headers.
#include <SDL2/SDL_rect.h>
#include <SDL2/SDL_version.h>

#include <SFML/Config.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

namespace {

struct Given {
    std::string kind;
    std::vector<double> numbers;

    int whole(size_t index) const { return static_cast<int>(numbers[index]); }
    float single(size_t index) const { return static_cast<float>(numbers[index]); }
    SDL_Rect sdlRect() const { return {whole(0), whole(1), whole(2), whole(3)}; }
    sf::FloatRect sfmlRect() const { return {single(0), single(1), single(2), single(3)}; }
};

std::istream& operator>>(std::istream& input, Given& shape) {
    size_t count = 0;
    input >> shape.kind >> count;
    shape.numbers.resize(count);
    for (double& number : shape.numbers) input >> number;
    return input;
}

char letterFor(bool hit) {
    return hit ? 'H' : 'm';
}

char askSdl(const SDL_Rect& rect, const Given& other) {
    if (other.kind == "point") {
        const SDL_Point point{other.whole(0), other.whole(1)};
        return letterFor(SDL_PointInRect(&point, &rect));
    }
    if (other.kind != "rect" && other.kind != "segment") return '-';
    SDL_Rect four = other.sdlRect();
    return letterFor(other.kind == "rect" ? SDL_HasIntersection(&rect, &four)
                                          : SDL_IntersectRectAndLine(&rect, &four.x, &four.y, &four.w, &four.h));
}

char askSfml(const sf::FloatRect& rect, const Given& other) {
    if (other.kind == "point") return letterFor(rect.contains(other.single(0), other.single(1)));
    return other.kind == "rect" ? letterFor(rect.intersects(other.sfmlRect())) : '-';
}

}  // namespace

int main() {
    std::ifstream pairs("pairs.txt");
    std::string sdl;
    std::string sfml;
    for (Given a, b; pairs >> a >> b;) {
        if (a.kind != "rect") std::swap(a, b);
        sdl += a.kind == "rect" ? askSdl(a.sdlRect(), b) : '-';
        sfml += a.kind == "rect" ? askSfml(a.sfmlRect(), b) : '-';
    }
    SDL_version version;
    SDL_GetVersion(&version);
    std::printf("answers sdl2 %d.%d.%d %s\n", version.major, version.minor, version.patch, sdl.c_str());
    std::printf("answers sfml %d.%d.%d %s\n", SFML_VERSION_MAJOR, SFML_VERSION_MINOR, SFML_VERSION_PATCH, sfml.c_str());
}
