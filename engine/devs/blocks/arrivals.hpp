// Entities and their times from a CSV file.
#pragma once

#include <string>
#include <vector>

#include "devs/blocks/entity.hpp"
#include "devs/blocks/project_folder.hpp"

namespace devs {

struct ArrivalFormat {
    std::string time_column;
    std::vector<std::string> columns;  // "field = heading", for columns that are not named as their field
    std::string time_unit;             // of the model: "seconds", "minutes", "hours" or "days"
    std::string origin;                // the date or time of day that is time 0; the earliest if empty
    std::string date_order;            // "day first", "month first", "year first", or empty if the dates tell
    std::string decimal_mark;          // ".", ",", or empty if the numbers tell
};

// Calls `add(time, fill)` for each row in the order of time; `fill(entity)` sets the fields that have a column. Throws
// std::invalid_argument with the file, the row and the cause.
void read_arrival_rows(const std::string& file, const ArrivalFormat& format, const Type& entity,
                       Callback<double, Callback<void*>> add);

template <class T>
struct Arrival {
    double time;
    T entity;

    friend void devs_fields(const Arrival*, auto field) {
        field("time", &Arrival::time);
        field("entity", &Arrival::entity);
    }
};

template <class T>
std::vector<Arrival<T>> read_arrivals(const std::string& file, const ArrivalFormat& format) {
    std::vector<Arrival<T>> arrivals;
    read_arrival_rows(file, format, type_of<T>, [&](double time, Callback<void*> fill) {
        arrivals.push_back({time, make_entity<T>(static_cast<std::int64_t>(arrivals.size()) + 1, time)});
        fill(&arrivals.back().entity);
    });
    return arrivals;
}

}  // namespace devs
