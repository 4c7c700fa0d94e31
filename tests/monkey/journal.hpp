#pragma once

#include <QString>
#include <deque>
#include <map>
#include <string>

namespace studio::test {

// Counts what a run did, and prints its seed and last actions when it fails, crashes or hangs. While it exists, a
// warning from Qt is a failure.
class Journal {
public:
    explicit Journal(unsigned seed);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    void action(const std::string& kind, const QString& detail);
    // Something that the actions brought about.
    void reached(const std::string& what) { ++counts_[what]; }

    int actions() const { return actions_; }
    int count(const std::string& kind) const { return counts_.contains(kind) ? counts_.at(kind) : 0; }
    void print_last_actions() const;

private:
    unsigned seed_;
    int actions_ = 0;
    std::deque<std::string> last_;
    std::map<std::string, int> counts_;
};

}  // namespace studio::test
