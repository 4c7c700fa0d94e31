#pragma once

#include <QPoint>
#include <QRect>
#include <random>

namespace studio::test {

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    int below(qsizetype limit) { return limit > 0 ? static_cast<int>(engine_() % limit) : 0; }
    bool one_in(int times) { return below(times) == 0; }
    QPoint inside(const QRect& area) { return area.topLeft() + QPoint{below(area.width()), below(area.height())}; }

    template <class List>
    auto pick(const List& list) {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }

    // From a list of pairs, by their second members.
    template <class List>
    auto pick_weighted(const List& list) {
        int total = 0;
        for (const auto& entry : list) total += entry.second;
        int left = below(total);
        for (const auto& entry : list)
            if ((left -= entry.second) < 0) return entry.first;
        return std::begin(list)->first;
    }

private:
    std::mt19937 engine_;
};

}  // namespace studio::test
