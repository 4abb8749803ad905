import threading

from pyrules.alarm import Alarm


def test_an_earlier_time_replaces_a_later_one_and_it_can_ring_again():
    rung = threading.Semaphore(0)
    alarm = Alarm(rung.release)
    for _ in range(3):
        alarm.set(1e300)
        alarm.set(0.01)
        assert rung.acquire(timeout=30)
    alarm.close()


def test_a_cleared_alarm_stays_silent():
    rung = threading.Event()
    alarm = Alarm(rung.set)
    with alarm._changed:
        alarm.set(0)
        alarm.clear()
    assert not rung.wait(0.1)
    alarm.close()
