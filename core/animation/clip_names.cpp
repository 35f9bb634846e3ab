#include "core/animation/clip_names.h"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace stirrup {
namespace {

using Words = std::set<std::string, std::less<>>;

constexpr auto fillers = std::to_array<std::string_view>(
    {"loop",    "looping", "cycle", "anim",  "animation", "action",   "armature", "in",      "place",
     "inplace", "ip",      "rm",    "root",  "motion",    "standard", "normal",   "default", "basic",
     "forward", "mm",      "mf",    "third", "person",    "f",        "a",        "b",       "c"});

constexpr auto spellings = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"walking", "walk"},     {"running", "run"},      {"jogging", "jog"},      {"sprinting", "sprint"},
     {"jumping", "jump"},     {"falling", "fall"},     {"crouching", "crouch"}, {"crouched", "crouch"},
     {"swimming", "swim"},    {"treading", "tread"},   {"standing", "stand"},   {"riding", "ride"},
     {"aiming", "aim"},       {"climbing", "climb"},   {"dying", "die"},        {"death", "die"},
     {"fwd", "forward"},      {"forwards", "forward"}, {"backward", "back"},    {"backwards", "back"},
     {"bwd", "back"},         {"strafing", "strafe"},  {"trotting", "trot"},    {"galloping", "gallop"},
     {"cantering", "canter"}, {"l", "left"},           {"r", "right"}});

/// Split at anything that is no ASCII letter, and before a capital that follows a small letter.
Words wordsOf(std::string_view name) {
    Words words;
    std::string word;
    const auto finish = [&] {
        const auto* known = std::ranges::find(spellings, word, &std::pair<std::string_view, std::string_view>::first);
        if (!word.empty())
            words.emplace(known != spellings.end() ? known->second : word);
        word.clear();
    };
    bool wasSmall = false;
    for (const char c : name) {
        const bool isCapital = c >= 'A' && c <= 'Z';
        const bool isSmall = c >= 'a' && c <= 'z';
        if (!isSmall && (!isCapital || wasSmall))
            finish();
        if (isCapital || isSmall)
            word += isCapital ? static_cast<char>(c - 'A' + 'a') : c;
        wasSmall = isSmall;
    }
    finish();
    return words;
}

} // namespace

int findByWords(std::span<const std::string> names, std::string_view patterns) {
    std::vector<Words> all;
    for (const std::string& name : names)
        all.push_back(wordsOf(name));
    Words shared = all.size() > 1 ? all.front() : Words{};
    for (const Words& words : all)
        std::erase_if(shared, [&](const std::string& word) { return !words.contains(word); });

    for (size_t start = 0; start < patterns.size();) {
        const size_t end = std::min(patterns.find(',', start), patterns.size());
        const Words wanted = wordsOf(patterns.substr(start, end - start));
        start = end + 1;
        const auto isAllowed = [&](const std::string& word) {
            return wanted.contains(word) || shared.contains(word) || std::ranges::count(fillers, word) > 0;
        };
        int best = -1;
        for (int index = 0; index < std::ssize(all); ++index)
            if (std::ranges::includes(all[index], wanted) && std::ranges::all_of(all[index], isAllowed) &&
                (best < 0 || all[index].size() < all[best].size()))
                best = index;
        if (best >= 0)
            return best;
    }
    return -1;
}

} // namespace stirrup
