// CSV files as people save them.
#include "devs/blocks/arrivals.hpp"

#include <gmock/gmock.h>

#include "devs/text/number.hpp"
#include "tests/support/command.hpp"

namespace devs {
namespace {

// "time:value " for each entity, or the message.
std::string arrivals_in(const std::string& text, ArrivalFormat format = {}) {
    const studio::ScratchFolder folder;
    if (format.time_column.empty()) format.time_column = "time";
    try {
        std::string found;
        for (const auto& [time, entity] : read_arrivals<Entity>(folder.write("in.csv", text), format))
            found += number_text(time) + ":" + number_text(entity.value) + " ";
        return found;
    } catch (const std::invalid_argument& problem) {
        return problem.what();
    }
}

std::string minutes_of(const std::string& first, const std::string& second, ArrivalFormat format = {}) {
    format.time_unit = "minutes";
    return arrivals_in("time;value\n" + first + ";1\n" + second + ";2\n", format);
}

TEST(Arrivals, AreTheSameHoweverTheFileIsSaved) {
    for (const char* text : {
             "time,value\n0.5,1\n2,1234.5\n",
             "time;value\r\n0,5;1\r\n2;1.234,5",
             "time\tvalue\r0.5\t1\r2\t1,234.5\r",
             "\ufeff\"Time (min)\", VALUE \n\"0,5\", +1\n2.0,\"1 234,5\"\n",
             "Arrivals, time, week 3\nsep=;\n\n;;\nNote;Time;Value;\nx;0,5;1;\n;;\n\n\"a;\"\"b\"\"\nc\";2;1234,5;\n",
             "time,value\n2,1.2345e3\n# a remark\nTime,Value\n.5,1\n",
         }) {
        EXPECT_EQ(arrivals_in(text), "0.5:1 2:1234.5 ") << text;
    }
    EXPECT_EQ(arrivals_in("time\n1,5\n2\n"), "1.5:0 2:0 ");
    EXPECT_EQ(arrivals_in("At,Service time\n1,7\n1,3\n", {"at", {"value = service_time"}}), "1:7 1:3 ");
}

TEST(Arrivals, TheFilesOtherNumbersTellWhatAMarkMeans) {
    EXPECT_EQ(arrivals_in("time;value\n0,5;1.234\n"), "0.5:1234 ");
    EXPECT_EQ(arrivals_in("time;value\n0.5;1.234\n"), "0.5:1.234 ");
    EXPECT_EQ(arrivals_in("time,value\n1,1.234\n"), "1:1.234 ");
    EXPECT_EQ(arrivals_in("time;value\n1;1,234\n", {.decimal_mark = ","}), "1:1.234 ");
    EXPECT_EQ(arrivals_in("time;value\n1;1,234\n", {.decimal_mark = "."}), "1:1234 ");
}

TEST(Arrivals, TimesMayBeDates) {
    for (const auto& [first, second] : std::vector<std::pair<const char*, const char*>>{
             {"2024-02-28 23:30", "2024-02-29 01:00:30"},
             {"2024-02-28T23:30:00Z", "2024-02-29T02:00:30.000+01:00"},
             {"28.2.2024 23:30", "29.02.24 1:00:30"},
             {"12/02/2024 23:30", "13/02/2024 01:00:30"},
             {"2/12/24 11:30 PM", "2/13/24 1:00:30 AM"},
             {"Wed, 28 Feb 2024 23:30", "February 29th, 2024 at 1:00:30 a.m."},
             {"8:30", "10:00:30"}}) {
        EXPECT_EQ(minutes_of(first, second), "0:1 90.5:2 ") << first;
    }
    EXPECT_EQ(minutes_of("1/2/2024", "2/2/2024", {.date_order = "day first"}), "0:1 1440:2 ");
    EXPECT_EQ(minutes_of("1/2/2024", "2/2/2024", {.date_order = "month first"}), "0:1 44640:2 ");
    EXPECT_EQ(arrivals_in("time,value\n3,1:30\n", {.time_unit = "hours"}), "3:1.5 ");
    EXPECT_EQ(minutes_of("8:30", "9:00", {.origin = "6:00"}), "150:1 180:2 ");
    EXPECT_EQ(arrivals_in("Date,Time,Value\n2024-01-01,9:00,0:05:30\n2024-01-02,9:00,1:00\n", {.time_unit = "minutes"}),
              "0:5.5 1440:60 ");
}

TEST(Arrivals, ANamedDateOrderAlwaysWins) {
    EXPECT_EQ(minutes_of("25-03-04", "25-03-05", {.date_order = "year first"}), "0:1 1440:2 ");
    EXPECT_EQ(minutes_of("24-03-04", "25-03-04", {.date_order = "day first"}), "0:1 1440:2 ");
    EXPECT_EQ(minutes_of("03.04.2025", "03.05.2025", {.date_order = "month first"}), "0:1 1440:2 ");
}

TEST(Arrivals, DataThatBeginsLikeARemarkIsKept) {
    EXPECT_EQ(arrivals_in("Order,Time\n11,1\n\"# 12\",2\n"), "1:0 2:0 ");
    EXPECT_EQ(arrivals_in("# time, in minutes\n# of parts,time\n4,1\n"), "1:0 ");
}

TEST(Arrivals, ColumnsCanBeIgnored) {
    EXPECT_EQ(arrivals_in("ID,Time,Value\nA-17,1,2\n", {.columns = {"id ="}}), "1:2 ");
    EXPECT_EQ(arrivals_in("Date,Time\n2025-03-04,1\n2025-03-05,30\n", {.columns = {"date ="}}), "1:0 30:0 ");

    const studio::ScratchFolder folder;
    const std::string file = folder.write("in.csv", "time,Created\n5,2\n");
    EXPECT_EQ(read_arrivals<Entity>(file, {"time"})[0].entity.created, 5);
    EXPECT_EQ(read_arrivals<Entity>(file, {"time", {"created = Created"}})[0].entity.created, 2);
}

TEST(Arrivals, InWindows1252AreReadRightOrTheEncodingIsNamed) {
    EXPECT_EQ(arrivals_in("Time;Value\xa0(\x80);Stra\xdf"
                          "e\r\n1;2,5;M\xfchlweg\r\n"),
              "1:2.5 ");
    for (const std::string& message : {arrivals_in("time;value\n1;1\xa0"
                                                   "234,5\n"),
                                       arrivals_in("D\xe9"
                                                   "but\n1\n",
                                                   {"Début"}),
                                       arrivals_in("time;Ma\xdf\n1;2\n", {.columns = {"value = Maß"}})}) {
        EXPECT_THAT(message, testing::EndsWith("the file is not UTF-8 text, so first save it as CSV UTF-8"));
    }
}

TEST(Arrivals, HeadingsKeepEveryByteOfTheirLetters) {
    EXPECT_EQ(arrivals_in("time,丠 (kg),䠸 (kg)\n1,2,3\n", {.columns = {"value = 䠸"}}), "1:3 ");
}

TEST(Arrivals, WhatIsAmbiguousOrWrongIsNamedWithItsRow) {
    const std::pair<std::string, const char*> cases[] = {
        {arrivals_in("time;value\n\n1;1.234\n"), "in.csv: row 3: column 'value': '1.234' may have a decimal mark"},
        {arrivals_in("time,value\n1,2,5\n"), "row 2: it has 3 cells, but the header has 2"},
        {arrivals_in("time,value\n1,\n"), "row 2: column 'value': the cell is empty"},
        {arrivals_in("time,value\n1,n/a\n"), "row 2: column 'value': 'n/a' is not a number"},
        {arrivals_in("time;value\n1;1.5\n", {.decimal_mark = ","}), "'1.5' is not a number"},
        {arrivals_in("time,kind\n1,1.5\n"), "row 2: column 'kind': '1.5' is not a whole number"},
        {arrivals_in("time,value\n1,1\nTotal,1\n"), "row 3: column 'time': 'Total' is not a number"},
        {arrivals_in("time,value\nnan,1\n"), "'nan' is neither a number nor a date"},
        {arrivals_in("time,value\n1,\"2\n3,4\n"), "row 2: a quote is opened and never closed"},
        {arrivals_in("time,VALUE,Value\n1,2,3\n"), "row 1: two columns are called 'value'"},
        {arrivals_in("1,2\n3,4\n"), "no row has the heading 'time'"},
        {arrivals_in("time,value\n"), "no row below the header"},
        {arrivals_in("time\n1\n", {.columns = {"value = Weight"}}), "the header has no column 'Weight'"},
        {arrivals_in(std::string("\xff\xfet\0i\0", 6)), "not UTF-8"},
        {arrivals_in("time\n2024-01-01\n"), "row 2: column 'time': '2024-01-01' needs the model's time_unit"},
        {minutes_of("1/2/2024", "2/2/2024"), "row 2: column 'time': '1/2/2024' may have the day or the month first"},
        {minutes_of("45729,25", "45729,5"), "row 2: time_unit is set, but the times are plain numbers"},
        {minutes_of("13/2/2024", "2/14/2024"), "write them alike"},
        {minutes_of("2023-02-28", "2023-02-29"), "row 3: column 'time': '2023-02-29' is a day that does not exist"},
        {arrivals_in("Date;Time\n2025-03-04;8.30\n2025-03-05;8.15\n"), "row 3: the date changes"},
        {minutes_of("25-03-04", "25-03-05"), "'25-03-04' may have the year first or last"},
        {minutes_of("1/2/2024", "2/2/2024", {.date_order = "year first"}), "has the year last"},
        {arrivals_in("Order,Time\n11,1\n# 12,2\n"), "row 3: it may be a remark or data"},
        {arrivals_in("ID,Time\nA-17,1\n"), "to ignore the column, add \"id =\" to columns"},
        {minutes_of("23:50", "0:10"), "row 3: column 'time': '0:10' is earlier than the row above"},
        {minutes_of("2024-01-01 8:00Z", "2024-01-01 9:00"), "both have a time zone"},
    };
    for (const auto& [message, part] : cases) EXPECT_THAT(message, testing::HasSubstr(part));
}

}  // namespace
}  // namespace devs
