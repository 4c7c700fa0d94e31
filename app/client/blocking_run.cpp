#include "app/client/blocking_run.hpp"

#include <QEventLoop>

namespace studio {

RunEnd wait_for_worker(const Plugin& plugin, const LoadRequest& request,
                       const std::function<void(WorkerClient&)>& prepare) {
    QEventLoop loop;
    RunEnd result;
    WorkerClient client(plugin, request);
    QObject::connect(&client, &WorkerClient::ended, &loop, [&](const RunEnd& end) {
        result = end;
        loop.quit();
    });
    prepare(client);
    loop.exec();
    return result;
}

void run_to_end(WorkerClient& client) {
    // Any command ends an advance, so `finish` must wait until that is over.
    QObject::connect(&client, &WorkerClient::paused, &client, [&client, pauses = 0]() mutable {
        if (++pauses == 2) client.finish();
    });
    client.initialise();
    client.advance();
}

}  // namespace studio
