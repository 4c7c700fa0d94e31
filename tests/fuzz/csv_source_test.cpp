// Random tables in random dialects go through the file source, whole and damaged.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <QTemporaryDir>
#include <cmath>
#include <fstream>

#include "devs/blocks/arrivals.hpp"
#include "devs/csv/table.hpp"
#include "tests/fuzz/dice.hpp"

namespace studio {
namespace {

struct Parcel {
    double weight = 0;
    std::int16_t pieces = 0;
    bool urgent = false;
    std::string label;

    bool operator==(const Parcel&) const = default;
    friend void devs_fields(const Parcel*, auto field) {
        field("weight", &Parcel::weight);
        field("pieces", &Parcel::pieces);
        field("urgent", &Parcel::urgent);
        field("label", &Parcel::label);
    }
};

using Parcels = std::vector<std::pair<double, Parcel>>;

class RandomTable {
public:
    explicit RandomTable(Dice& dice)
        : dice_(dice),
          separator_(dice.word({",", ";", "\t"})),
          line_end_(dice.word({"\n", "\r\n", "\r"})),
          decimal_mark_(dice.word({".", ","})),
          time_style_(dice.below(6)) {
        if (time_style_ > 0) format.time_unit = "minutes";
        if (time_style_ == 4) format.date_order = "month first";
        text = dice.word({"", "", "\ufeff"});
        if (dice.one_in(4)) text += "Parcels of week 3" + line_end_ + line_end_;
        add_row(
            {dice.word({"time", "Time (min)"}), "Weight", "pieces", dice.word({"urgent", "URGENT"}), "label", "other"});
        for (std::size_t minute = 0, rows = 1 + dice.below(6); rows > 0; --rows, minute += dice.below(90))
            add_parcel(minute);
    }

    std::string text;
    devs::ArrivalFormat format{"time"};
    Parcels parcels;

private:
    void add_parcel(std::size_t minute) {
        const std::size_t whole = dice_.below(1'000'000);
        Parcel parcel{static_cast<double>(whole) + 0.25, static_cast<std::int16_t>(dice_.below(1 << 16)),
                      dice_.one_in(2), "a"};
        while (dice_.one_in(2)) parcel.label += dice_.word({"\"z", ",z", ";z", "\nz", "\tz", "ü", "漢", " b", "#"});
        const std::string group = dice_.word({"", " ", "\u00a0", "'", decimal_mark_ == "." ? "," : "."});
        const std::string digits =
            whole < 1000 ? std::to_string(whole) : fmt::format("{}{}{:03}", whole / 1000, group, whole % 1000);
        add_row({time_text(minute), digits + decimal_mark_ + "25", std::to_string(parcel.pieces),
                 parcel.urgent ? dice_.word({"yes", "TRUE", "1"}) : dice_.word({"No", "false", "0"}), parcel.label,
                 dice_.word({"", "n/a", "1,2"})});
        parcels.emplace_back(minute, parcel);
    }

    std::string time_text(std::size_t minute) const {
        const std::size_t hour = 8 + minute / 60;
        std::string clock = fmt::format("{:02}:{:02}", hour, minute % 60);
        switch (time_style_) {
        case 0: return std::to_string(minute);
        case 1: return clock;
        case 2: return "2024-02-29T" + clock + ":00.000+01:00";
        case 3: return "4.3.2025 " + clock;
        case 4: return fmt::format("3/4/25 {}:{:02} {}", (hour - 1) % 12 + 1, minute % 60, hour < 12 ? "AM" : "PM");
        default: return "Tue, 4 March 2025 " + clock;
        }
    }

    void add_row(const std::vector<std::string>& cells) {
        for (const std::string& cell : cells) {
            const bool needs_quotes = cell.find_first_of(separator_ + "\"\n") != std::string::npos || dice_.one_in(5);
            const std::string quoted = '"' + QByteArray::fromStdString(cell).replace('"', R"("")").toStdString() + '"';
            text += (needs_quotes ? quoted : cell) + (&cell == &cells.back() ? line_end_ : separator_);
        }
        if (dice_.one_in(6)) text += dice_.word({"", "# a remark"}) + line_end_;
    }

    Dice& dice_;
    std::string separator_;
    std::string line_end_;
    std::string decimal_mark_;
    std::size_t time_style_;
};

class FuzzedCsv : public testing::Test {
protected:
    Parcels read(const RandomTable& table) const {
        std::filesystem::remove(path_);
        std::ofstream(path_, std::ios::binary) << table.text;
        Parcels parcels;
        for (const auto& [time, parcel] : devs::read_arrivals<Parcel>(path_, table.format))
            parcels.emplace_back(time, parcel);
        return parcels;
    }

private:
    QTemporaryDir folder_;
    std::string path_ = folder_.filePath("in.csv").toStdString();
};

TEST_F(FuzzedCsv, IsReadRightInAnyDialect) {
    play_rounds(1000, [this](Dice& dice) {
        const RandomTable table(dice);
        SCOPED_TRACE(table.text);
        EXPECT_EQ(read(table), table.parcels);
    });
}

TEST_F(FuzzedCsv, WhenDamagedGivesOrderedTimesOrNamesTheRow) {
    const std::vector<std::string> words{",",  ";",    "\t",     "\"",   "\"\"", ":",  "-",   "+",
                                         "/",  ".",    "# ",     "time", "Date", "pm", "Z",   "may",
                                         "99", "0000", "\u2212", "(",    ")",    "e9", "1:30"};
    play_rounds(3000, [&](Dice& dice) {
        RandomTable table(dice);
        do dice.damage(table.text, words);
        while (dice.one_in(2));
        if (dice.one_in(8)) table.format.date_order = dice.word({"", "day first", "year first"});
        if (dice.one_in(8)) table.format.decimal_mark = dice.word({".", ","});
        if (dice.one_in(8))
            table.format.columns = {dice.word({"weight = other", "label = time", "pieces = time", "date ="})};
        SCOPED_TRACE(table.text);
        try {
            const Parcels parcels = read(table);
            EXPECT_TRUE(std::ranges::is_sorted(parcels, {}, &Parcels::value_type::first));
            for (const auto& [time, parcel] : parcels)
                EXPECT_TRUE(std::isfinite(time) && std::isfinite(parcel.weight) && devs::csv::is_utf8(parcel.label));
        } catch (const std::invalid_argument& problem) {
            const std::string message = problem.what();
            EXPECT_THAT(message,
                        testing::ContainsRegex("in.csv: (row [0-9]+: |no row has|there is no row|this is not UTF-8)"));
            EXPECT_LT(message.size(), 2000);
            EXPECT_EQ(message.find("UTF-8") != std::string::npos,
                      !devs::csv::is_utf8(table.text) || table.text.find('\0') != std::string::npos)
                << message;
        }
    });
}

}  // namespace
}  // namespace studio
