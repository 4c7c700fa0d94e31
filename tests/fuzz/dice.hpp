// Seeded rounds of random input.
#pragma once

#include <functional>
#include <initializer_list>
#include <random>
#include <string>
#include <vector>

namespace studio {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(seed) {}

    std::size_t below(std::size_t limit) { return random_() % limit; }
    bool one_in(std::size_t cases) { return below(cases) == 0; }
    template <class Item>
    const Item& pick(const std::vector<Item>& items) {
        return items[below(items.size())];
    }
    std::string word(std::initializer_list<const char*> words) { return words.begin()[below(words.size())]; }

    // A number at the edge of a type, a control character, a broken letter and their like.
    std::string awkward_text();
    // Inserts, removes, repeats or replaces a short stretch, or cuts the text off. Insertions are awkward text or one
    // of the words.
    void damage(std::string& text, const std::vector<std::string>& words);

private:
    std::mt19937_64 random_;
};

// Plays DEVS_FUZZ_ROUNDS rounds, or else the usual number, with the seeds from DEVS_FUZZ_SEED on. It ends at the first
// failure, and names that round's seed, also after a crash.
void play_rounds(std::uint64_t usual_rounds, const std::function<void(Dice&)>& round);

}  // namespace studio
